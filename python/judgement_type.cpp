// A plain extension type, because making and registering a pybind11 instance would cost about as
// much as judging the answer. Attributes become Python objects only when they are read.
#include "python/judgement_type.hpp"

#include <algorithm>
#include <cstring>

#include "api/settings.hpp"
#include "python/arguments.hpp"
#include "report/explain.hpp"
#include "report/say.hpp"

namespace make24 {
namespace {

enum Text : std::uint8_t { kAnswer, kMinimal, kValue, kMessage };

/// A minimal form or a value is empty where there is none.
using Texts = std::array<std::string_view, 4>;

/// Packed bytes start with this, and the texts follow it.
struct Header {
  std::uint32_t verdict;
  std::array<std::uint32_t, 5> offsets;
};

void pack(std::string& bytes, Verdict verdict, const Texts& texts) {
  Header header{static_cast<std::uint32_t>(verdict), {sizeof(Header)}};
  for (std::size_t at = 0; at < texts.size(); ++at) {
    header.offsets[at + 1] = header.offsets[at] + texts[at].size();
  }
  bytes.resize(header.offsets.back());
  std::memcpy(bytes.data(), &header, sizeof header);
  for (std::size_t at = 0; at < texts.size(); ++at) {
    std::ranges::copy(texts[at], bytes.data() + header.offsets[at]);
  }
}

/// An instance is a PyVarObject with packed bytes after it.
char* bytes_in(PyObject* instance) {
  return reinterpret_cast<char*>(instance) + sizeof(PyVarObject);
}

// Set once on import, and never freed.
PyTypeObject* judgement_type = nullptr;
std::array<py::handle, kVerdictNames.size()> verdict_names;

constexpr const char* kDoc = R"(What the judge says of one answer.

It is true if the answer is correct. dict(judgement) holds its attributes, and
judgement.to_dict() is the object that `make24 check --json` prints.)";

py::object new_instance(std::string_view bytes) {
  PyObject* const instance = PyObject_NewVar(PyObject, judgement_type, std::ssize(bytes));
  if (instance == nullptr) throw py::error_already_set();
  std::ranges::copy(bytes, bytes_in(instance));
  return py::reinterpret_steal<py::object>(instance);
}

/// Reads an instance in place.
class View {
 public:
  explicit View(py::handle instance) : bytes_(bytes_in(instance.ptr())) {
    if (Py_TYPE(instance.ptr()) != judgement_type) throw py::type_error("expected a Judgement");
    std::memcpy(&header_, bytes_, sizeof header_);
  }

  [[nodiscard]] bool correct() const { return Verdict(header_.verdict) == Verdict::correct; }
  [[nodiscard]] py::object verdict() const {
    return py::reinterpret_borrow<py::object>(verdict_names[header_.verdict]);
  }
  [[nodiscard]] std::string_view raw(Text text) const {
    return {bytes_ + header_.offsets[text], bytes_ + header_.offsets[text + 1]};
  }
  [[nodiscard]] py::object str(Text text) const {
    PyObject* const result =
        PyUnicode_DecodeUTF8(raw(text).data(), std::ssize(raw(text)), "replace");
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
  }
  [[nodiscard]] py::object str_or_none(Text text) const {
    return raw(text).empty() ? py::none() : str(text);
  }

 private:
  const char* bytes_;
  Header header_{};
};

struct Field {
  const char* name;
  const char* doc;
  py::object (*get)(const View&);
};

constexpr std::array kFields{
    Field{"verdict", "One of make24.VERDICTS, such as 'correct' or 'wrong_cards'.",
          [](const View& v) { return v.verdict(); }},
    Field{"correct", "Whether the verdict is 'correct'.",
          [](const View& v) -> py::object { return py::bool_(v.correct()); }},
    Field{"answer", "The part of the text that was judged.",
          [](const View& v) { return v.str(kAnswer); }},
    Field{"minimal", "The expression with the fewest brackets, or None.",
          [](const View& v) { return v.str_or_none(kMinimal); }},
    Field{"value", "The exact value as a Fraction, or None.",
          [](const View& v) {
            return v.raw(kValue).empty() ? py::none() : to_fraction(v.raw(kValue));
          }},
    Field{"message", "One line that says what to change.",
          [](const View& v) { return v.str(kMessage); }},
};

PyObject* get_field(PyObject* self, void* field) {
  try {
    return static_cast<const Field*>(field)->get(View(self)).release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
    return nullptr;
  }
}

void destroy(PyObject* self) {
  PyObject_Free(self);
  Py_DECREF(judgement_type);
}

PyObject* refuse_to_construct(PyTypeObject*, PyObject*, PyObject*) {
  PyErr_SetString(PyExc_TypeError, "a Judgement comes from make24.check");
  return nullptr;
}

PyTypeObject* create_type() {
  static std::array<PyGetSetDef, kFields.size() + 1> getters{};
  std::ranges::transform(kFields, getters.begin(), [](const Field& field) {
    return PyGetSetDef{field.name, get_field, nullptr, field.doc, const_cast<Field*>(&field)};
  });
  std::array slots{PyType_Slot{Py_tp_doc, const_cast<char*>(kDoc)},
                   PyType_Slot{Py_tp_getset, getters.data()},
                   PyType_Slot{Py_tp_new, reinterpret_cast<void*>(refuse_to_construct)},
                   PyType_Slot{Py_tp_dealloc, reinterpret_cast<void*>(destroy)}, PyType_Slot{}};
  PyType_Spec spec{"make24.Judgement", sizeof(PyVarObject), 1, Py_TPFLAGS_DEFAULT, slots.data()};
  PyObject* const type = PyType_FromSpec(&spec);
  if (type == nullptr) throw py::error_already_set();
  return reinterpret_cast<PyTypeObject*>(type);
}

py::dict to_dict(py::handle self) {
  const View view(self);
  py::dict fields;
  for (const Field& field : kFields) {
    fields[field.name] =
        field.name == std::string_view("value") ? view.str_or_none(kValue) : field.get(view);
  }
  return fields;
}

/// What a pickle holds. It does not depend on how this version packs its bytes.
py::tuple state_of(py::handle self) {
  const View view(self);
  const auto bytes = [&](Text text) { return py::bytes(view.raw(text)); };
  return py::make_tuple(view.verdict(), bytes(kAnswer), bytes(kMinimal), bytes(kValue),
                        bytes(kMessage));
}

py::object restore(std::string_view verdict, std::string_view answer, std::string_view minimal,
                   std::string_view value, std::string_view message) {
  std::string bytes;
  pack(bytes, static_cast<Verdict>(read_choice("a verdict", verdict, kVerdictNames)),
       {answer, minimal, value, message});
  return new_instance(bytes);
}

void add_methods(py::handle type) {
  const auto def = [&](const char* name, auto function, const char* doc = "") {
    type.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type), doc);
  };
  def("to_dict", to_dict, "The fields of `make24 check --json`, with the value as a str.");
  def("keys", [](py::handle) {
    py::list names;
    for (const Field& field : kFields) names.append(field.name);
    return names;
  });
  def("__getitem__", [](py::handle self, std::string_view name) {
    const auto* const field = std::ranges::find(kFields, name, &Field::name);
    if (field == kFields.end()) throw py::key_error(std::string(name));
    return field->get(View(self));
  });
  def("__bool__", [](py::handle self) { return View(self).correct(); });
  def("__hash__", [](py::handle self) { return py::hash(state_of(self)); });
  def("__eq__", [](py::handle self, py::handle other) -> py::object {
    if (Py_TYPE(other.ptr()) == judgement_type) {
      return py::bool_(state_of(self).equal(state_of(other)));
    }
    return py::reinterpret_borrow<py::object>(Py_NotImplemented);
  });
  def("__repr__", [](py::handle self) {
    return py::str("<Judgement {verdict}: {message}>").attr("format_map")(self);
  });
  def("__reduce__", [](py::handle self) {
    return py::make_tuple(py::module_::import("make24._results").attr("restore_judgement"),
                          state_of(self));
  });
}

}  // namespace

void add_judgement_type(py::module_& module) {
  py::list verdicts;
  for (std::size_t index = 0; index < kVerdictNames.size(); ++index) {
    verdict_names[index] = PyUnicode_InternFromString(std::string(kVerdictNames[index]).c_str());
    verdicts.append(verdict_names[index]);
  }
  judgement_type = create_type();
  const py::handle type(reinterpret_cast<PyObject*>(judgement_type));
  add_methods(type);
  module.attr("Judgement") = type;
  module.attr("VERDICTS") = py::tuple(verdicts);
  module.def("restore_judgement", restore);
}

void PackedJudgement::assign(const Judgement& judgement) {
  pack(bytes_, judgement.verdict,
       {judgement.answer, judgement.tree.empty() ? "" : print(judgement.tree),
        judgement.value ? judgement.value->to_string() : "", say(explain(judgement))});
}

py::object PackedJudgement::to_python() const { return new_instance(bytes_); }

}  // namespace make24
