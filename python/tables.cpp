#include "python/tables.hpp"

#include <pybind11/stl.h>

#include "batch/fields/layout.hpp"
#include "batch/formats/detect.hpp"
#include "batch/messages.hpp"
#include "python/arguments.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

py::module_ rows_module() { return py::module_::import("make24._rows"); }

/// A Python iterator of bytes, none of them empty.
class ChunkSource final : public Source {
 public:
  explicit ChunkSource(py::object chunks) : chunks_(std::move(chunks)) {}
  ChunkSource(const ChunkSource&) = delete;
  ChunkSource& operator=(const ChunkSource&) = delete;
  ~ChunkSource() override {
    const PyGILState_STATE state = PyGILState_Ensure();
    Py_DECREF(chunks_.release().ptr());
    PyGILState_Release(state);
  }

  std::size_t read(std::span<char> into) override {
    if (taken_ == chunk_.size()) fetch();
    const std::size_t count = chunk_.copy(into.data(), into.size(), taken_);
    taken_ += count;
    return count;
  }

 private:
  void fetch() {
    const py::gil_scoped_acquire gil;
    try {
      const auto next = py::reinterpret_steal<py::object>(PyIter_Next(chunks_.ptr()));
      if (PyErr_Occurred() != nullptr) throw py::error_already_set();
      // Not a view, for which pybind11 would keep every chunk until the call ends.
      chunk_ = next ? next.cast<std::string>() : "";
      taken_ = 0;
    } catch (const py::error_already_set& error) {
      if (!error.matches(rows_module().attr("UnreadableError"))) throw;
      throw InputError(FileError::cannot_read, std::string(py::str(error.value())));
    }
  }

  py::object chunks_;
  std::string chunk_;
  std::size_t taken_ = 0;
};

/// Nothing if any column may matter, or if an error should list them all.
std::optional<FileLayout> layout_by_names(const std::vector<std::string>& names,
                                          const ReadOptions& options) {
  const std::vector<std::string_view> header(names.begin(), names.end());
  if (options.needs_every_field || !options.join_path.empty() || !options.rows_path.empty() ||
      options.is_partner || (options.accepts_header && options.accepts_header(header))) {
    return std::nullopt;
  }
  Record record = header_record(header);
  record.naming = Record::Naming::own;
  try {
    FileLayout layout = settle_layout(record, options);
    if (!layout.lack) return layout;
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

/// Those of a table's columns that a run looks at.
std::vector<std::string> needed_columns(const std::vector<std::string>& names,
                                        const ReadOptions& options) {
  const std::optional<FileLayout> layout = layout_by_names(names, options);
  if (!layout) return names;
  std::vector<std::string> needed;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (layout->uses(column)) needed.push_back(names[column]);
  }
  return needed;
}

std::unique_ptr<Source> open_through(const char* function, py::handle what,
                                     const ReadOptions& options) {
  const py::gil_scoped_acquire gil;
  const py::cpp_function choose(
      [options](const std::vector<std::string>& names) { return needed_columns(names, options); });
  py::object chunks = rows_module().attr(function)(what, choose);
  if (chunks.is_none()) return nullptr;
  return std::make_unique<ChunkSource>(std::move(chunks));
}

}  // namespace

std::vector<AnswerFile> files_from(const py::list& sources, const std::string& name_of_rows) {
  std::vector<AnswerFile> files;
  for (const py::handle source : sources) {
    const auto open = [source](const ReadOptions& options, const ReadHook& /*hook*/) {
      return open_rows(open_through("from_object", source, options), "", options);
    };
    files.push_back(py::isinstance<py::bytes>(source) ? AnswerFile::at(source.cast<std::string>())
                                                      : AnswerFile{name_of_rows, open});
  }
  return files;
}

std::unique_ptr<Source> open_table_file(std::string_view path, const ReadOptions& options) {
  const py::gil_scoped_acquire gil;
  return open_through("from_table_file", py::bytes(path.data(), path.size()), options);
}

std::optional<std::string> encode_parquet(std::string_view json_lines) {
  const py::gil_scoped_acquire gil;
  const auto lines = py::memoryview::from_memory(json_lines.data(), std::ssize(json_lines));
  return rows_module().attr("to_parquet")(lines).cast<std::optional<std::string>>();
}

}  // namespace make24
