#include "python/chat_view.hpp"

#include "python/arguments.hpp"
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
          visit(answer_from(name).text, PythonChat(item, plain_));
      }
    }
  }

  void append_to(std::string& out) const override {
    if (PyUnicode_Check(value_.ptr())) out += answer_from(value_).text;
  }

 private:
  py::object value_;
  py::handle plain_;
};

}  // namespace

py::bytes reply_in(py::handle chat) {
  const py::object plain = py::module_::import("make24._convert").attr("plain_chat");
  std::string reply;
  append_reply(reply, PythonChat(chat, plain));
  return reply;
}

}  // namespace make24
