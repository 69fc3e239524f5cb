#include "batch/bytes/line_reader.hpp"

namespace make24 {
namespace {

/// As `in_file`, for the commands that have no `--encoding` to suggest.
template <typename Read>
auto in_utf8_file(const std::string& name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    const Message& why = error.message();
    throw InputError(Phrase::at_place, name,
                     why.kind() == FileError::not_utf8
                         ? Message(FileError::only_utf8, std::get<std::uint64_t>(why.values()[0]))
                         : why);
  }
}

}  // namespace

LineReader::LineReader(const std::string& path)
    : name_(display_name(path)),
      input_(in_utf8_file(name_, [&] { return TextInput(open_file(path)); })) {
  if (input_.is_zip()) throw InputError(Phrase::at_place, name_, Message(FileError::zip));
}

std::optional<Line> LineReader::next() {
  return in_utf8_file(name_, [this] { return input_.next_line(); });
}

}  // namespace make24
