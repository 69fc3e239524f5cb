#include "python/chat_view.hpp"

#include "verify/extract/chat.hpp"

namespace make24 {
namespace {

class PythonChat final : public ChatValue {
 public:
  /// `plain` turns any other kind of object into a str, a list or a dict.
  PythonChat(py::handle value, py::handle plain)
      : value_(py::reinterpret_borrow<py::object>(value)), plain_(plain) {
    PyObject* const object = value.ptr();
    if (!PyUnicode_Check(object) && !PyList_Check(object) && !PyDict_Check(object))
      value_ = plain(value);
  }

  [[nodiscard]] Shape shape() const override {
    if (PyDict_Check(value_.ptr())) return Shape::object;
    return PyList_Check(value_.ptr()) ? Shape::list : Shape::scalar;
  }

  void for_each(const Visitor& visit) const override {
    if (shape() == Shape::list) {
      for (const py::handle item : value_) visit({}, PythonChat(item, plain_));
    } else if (shape() == Shape::object) {
      for (const auto& [name, item] : py::reinterpret_borrow<py::dict>(value_)) {
        if (PyUnicode_Check(name.ptr()) && !item.is_none())
          visit(text_from(name).text, PythonChat(item, plain_));
      }
    }
  }

  void append_to(std::string& out) const override {
    if (PyUnicode_Check(value_.ptr())) out += text_from(value_).text;
  }

 private:
  py::object value_;
  py::handle plain_;
};

ModelOutput output_from_object(py::handle answer) try {
  const py::object plain = converter("plain_answer")(answer);
  if (PyUnicode_Check(plain.ptr()) || PyBytes_Check(plain.ptr())) return {text_from(plain)};
  std::string reply;
  const OutputFacts facts = append_reply(reply, PythonChat(plain, converter("plain_chat")));
  return {text_from(py::bytes(reply)), facts};
} catch (const py::error_already_set& error) {
  if (!error.matches(PyExc_Exception)) throw;
  return {};
}

}  // namespace

ModelOutput output_from(py::handle answer) {
  if (PyUnicode_Check(answer.ptr())) return {text_from(answer)};
  return output_from_object(answer);
}

std::string reasoning_from(py::handle answer) {
  return reasoning_in(PythonChat(converter("plain_answer")(answer), converter("plain_chat")));
}

bool prompt_opens_reasoning(py::handle prompt) {
  return opens_reasoning(PythonChat(prompt, converter("plain_chat")));
}

}  // namespace make24
