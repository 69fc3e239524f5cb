#pragma once

#include <cassert>
#include <optional>
#include <utility>

namespace make24 {

/// A value, or the error that stands in its place: the part of C++23's std::expected that we need.
template <typename Value, typename Error>
class Expected {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a function returns either as it is
  Expected(Value value) : value_(std::move(value)) {}
  Expected(Error error) : error_(error) {}
  // NOLINTEND(google-explicit-constructor)

  explicit operator bool() const { return value_.has_value(); }
  Value& operator*() {
    assert(value_);
    return *value_;
  }
  const Value& operator*() const {
    assert(value_);
    return *value_;
  }
  const Value* operator->() const { return &**this; }
  [[nodiscard]] Error error() const {
    assert(!value_);
    return error_;
  }

 private:
  std::optional<Value> value_;
  Error error_{};
};

}  // namespace make24
