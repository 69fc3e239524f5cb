// A plain extension type, because making and registering a pybind11 instance would cost about as
// much as judging the answer. Attributes become Python objects only when they are read.
#include "python/judgement_type.hpp"

#include <pybind11/stl.h>

#include "python/arguments.hpp"
#include "verify/settings.hpp"

namespace make24 {
namespace {

struct Instance {
  PyObject head;
  Report report;
};

// Set once on import, and never freed.
PyTypeObject* judgement_type = nullptr;
std::array<py::handle, kVerdictNames.size()> verdict_names;

constexpr const char* kDoc = R"(What the judge says of one answer.

It is true if the answer is correct. dict(judgement) holds its attributes, and
judgement.to_dict() is the object that `make24 check --json` prints.)";

const Report& report_in(py::handle self) {
  if (Py_TYPE(self.ptr()) != judgement_type) throw py::type_error("expected a Judgement");
  return reinterpret_cast<Instance*>(self.ptr())->report;
}

py::object decoded(const std::string& text) {
  PyObject* const result =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

struct Field {
  const char* name;
  const char* doc;
  py::object (*get)(const Report&);
};

constexpr std::array kFields{
    Field{"verdict", "One of make24.VERDICTS, such as 'correct' or 'wrong_cards'.",
          [](const Report& r) { return py::reinterpret_borrow<py::object>(to_python(r.verdict)); }},
    Field{"correct", "Whether the verdict is 'correct'.",
          [](const Report& r) -> py::object { return py::bool_(r.verdict == Verdict::correct); }},
    Field{"answer", "The part of the text that was judged.",
          [](const Report& r) { return decoded(r.answer); }},
    Field{"minimal", "The expression with the fewest brackets, or None.",
          [](const Report& r) { return r.minimal ? decoded(*r.minimal) : py::none(); }},
    Field{"value", "The exact value as a Fraction, or None.",
          [](const Report& r) { return r.value ? to_fraction(*r.value) : py::none(); }},
    Field{"message", "One line that says what to change.",
          [](const Report& r) { return decoded(r.message); }},
};

PyObject* get_field(PyObject* self, void* field) {
  try {
    return static_cast<const Field*>(field)->get(report_in(self)).release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
    return nullptr;
  }
}

void destroy(PyObject* self) {
  std::destroy_at(&reinterpret_cast<Instance*>(self)->report);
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
  PyType_Spec spec{"make24.Judgement", sizeof(Instance), 0, Py_TPFLAGS_DEFAULT, slots.data()};
  PyObject* const type = PyType_FromSpec(&spec);
  if (type == nullptr) throw py::error_already_set();
  return reinterpret_cast<PyTypeObject*>(type);
}

py::dict to_dict(py::handle self) {
  const Report& report = report_in(self);
  py::dict fields;
  for (const Field& field : kFields) {
    fields[field.name] =
        field.name == std::string_view("value") ? py::cast(report.value) : field.get(report);
  }
  return fields;
}

py::tuple state_of(py::handle self) {
  const Report& r = report_in(self);
  return py::make_tuple(to_python(r.verdict), py::bytes(r.answer), r.minimal, r.value,
                        py::bytes(r.message));
}

py::object restore(std::string_view verdict, std::string answer, std::optional<std::string> minimal,
                   std::optional<std::string> value, std::string message) {
  return to_python({static_cast<Verdict>(read_choice("a verdict", verdict, kVerdictNames)),
                    std::move(answer), std::move(minimal), std::move(value), std::move(message)});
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
    return field->get(report_in(self));
  });
  def("__bool__", [](py::handle self) { return report_in(self).verdict == Verdict::correct; });
  def("__hash__", [](py::handle self) { return py::hash(state_of(self)); });
  def("__eq__", [](py::handle self, py::handle other) -> py::object {
    if (Py_TYPE(other.ptr()) == judgement_type) {
      return py::bool_(report_in(self) == report_in(other));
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

py::object to_python(Report&& report) {
  Instance* const instance = PyObject_New(Instance, judgement_type);
  if (instance == nullptr) throw py::error_already_set();
  std::construct_at(&instance->report, std::move(report));
  return py::reinterpret_steal<py::object>(&instance->head);
}

py::handle to_python(Verdict verdict) { return verdict_names[static_cast<std::size_t>(verdict)]; }

}  // namespace make24
