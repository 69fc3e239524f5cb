#pragma once

#include <exception>
#include <utility>

#include "support/text/message.hpp"

namespace make24 {

/// A puzzle, rule, file or request that makes no sense. A wrong answer is never one: it gets a
/// verdict. Front ends catch it and put its message into words.
class InputError : public std::exception {
 public:
  explicit InputError(Message message) : message_(std::move(message)) {}
  template <Enumeration Kind, typename... Values>
  explicit InputError(Kind kind, Values&&... values)
      : message_(kind, std::forward<Values>(values)...) {}

  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return "make24: bad input"; }

 private:
  Message message_;
};

}  // namespace make24
