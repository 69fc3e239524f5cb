// A plain extension type, because making and registering a pybind11 instance would cost about as
// much as judging the answer. Attributes become Python objects only when they are read.
#include "python/judgement_type.hpp"

#include <algorithm>
#include <cstring>

#include "api/wording/judgement_fields.hpp"
#include "python/arguments.hpp"

namespace make24 {
namespace {

/// The first two fields, `verdict` and `correct`, are held as one number, and the rest as texts.
constexpr std::size_t kFirstText = 2;
constexpr std::size_t kTexts = std::tuple_size_v<decltype(kJudgementFields)> - kFirstText;

/// Packed bytes start with this, and the texts follow it.
struct Header {
  Verdict verdict;
  std::array<std::uint32_t, kTexts + 1> offsets;
};

/// `write_text(out, n)` writes the nth text. A field that the judgement lacks is empty.
template <typename WriteText>
void pack(std::string& bytes, Verdict verdict, WriteText write_text) {
  Header header{verdict, {sizeof(Header)}};
  bytes.resize(sizeof header);
  TextWriter out(bytes);
  for (std::size_t at = 0; at < kTexts; ++at) {
    write_text(out, at);
    header.offsets[at + 1] = static_cast<std::uint32_t>(out.size());
  }
  out.flush();
  std::memcpy(bytes.data(), &header, sizeof header);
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

  [[nodiscard]] bool correct() const { return header_.verdict == Verdict::correct; }

  [[nodiscard]] py::object verdict() const {
    return py::reinterpret_borrow<py::object>(
        verdict_names[static_cast<std::size_t>(header_.verdict)]);
  }

  [[nodiscard]] std::string_view text(std::size_t at) const {
    return {bytes_ + header_.offsets[at], bytes_ + header_.offsets[at + 1]};
  }

  enum class Exact : std::uint8_t { as_fraction, as_str };

  [[nodiscard]] py::object get(const JudgementField& field,
                               Exact exact = Exact::as_fraction) const {
    const auto at = static_cast<std::size_t>(&field - kJudgementFields.data());
    if (at < kFirstText) return field.type == FieldType::boolean ? py::bool_(correct()) : verdict();
    const std::string_view raw = text(at - kFirstText);
    if (field.type == FieldType::boolean) return py::bool_(raw == "true");
    if (raw.empty() && field.type != FieldType::text) return py::none();
    if (field.type == FieldType::exact && exact == Exact::as_fraction) return to_fraction(raw);
    return lenient_str(raw);
  }

 private:
  const char* bytes_;
  Header header_{};
};

PyObject* get_field(PyObject* self, void* field) {
  try {
    return View(self).get(*static_cast<const JudgementField*>(field)).release().ptr();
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
  static std::array<PyGetSetDef, kFirstText + kTexts + 1> getters{};
  std::ranges::transform(kJudgementFields, getters.begin(), [](const JudgementField& field) {
    // Both views are of literals, so a zero follows each.
    return PyGetSetDef{field.name.data(), get_field, nullptr, field.purpose.data(),
                       const_cast<JudgementField*>(&field)};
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
  for (const JudgementField& field : kJudgementFields)
    fields[py::cast(field.name)] = view.get(field, View::Exact::as_str);
  return fields;
}

/// What a pickle holds. It does not depend on how this version packs its bytes.
py::tuple state_of(py::handle self) {
  const View view(self);
  py::tuple state(1 + kTexts);
  state[0] = view.verdict();
  for (std::size_t at = 0; at < kTexts; ++at) state[at + 1] = py::bytes(view.text(at));
  return state;
}

py::object restore(std::string_view verdict, const py::args& texts) {
  std::string bytes;
  pack(bytes, OptionValue{"verdict", verdict}.choice<Verdict>(kVerdictNames),
       [&](TextWriter& out, std::size_t at) {
         if (at < texts.size()) out << texts[at].cast<std::string>();
       });
  return new_instance(bytes);
}

void add_methods(py::handle type) {
  const auto def = [&](const char* name, auto function, const char* doc = "") {
    type.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type), doc);
  };
  def("to_dict", to_dict, "The fields of `make24 check --json`, with the value as a str.");
  def("keys", [](py::handle) {
    py::list names;
    for (const JudgementField& field : kJudgementFields) names.append(field.name);
    return names;
  });
  def("__getitem__", [](py::handle self, std::string_view name) {
    const auto* const field = std::ranges::find(kJudgementFields, name, &JudgementField::name);
    if (field == kJudgementFields.end()) throw py::key_error(std::string(name));
    return View(self).get(*field);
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

void PackedJudgement::assign(const Judgement& judgement, Voice voice) {
  pack(bytes_, judgement.verdict, [&](TextWriter& out, std::size_t at) {
    const JudgementField& field = kJudgementFields[kFirstText + at];
    if (field.is_in(judgement)) field.write(out, judgement, voice);
  });
}

py::object PackedJudgement::to_python() const { return new_instance(bytes_); }

}  // namespace make24
