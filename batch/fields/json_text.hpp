// Reading JSON in place, with RapidJSON. A value is its own text, so a number is never rounded.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

inline constexpr std::size_t kMaxJsonDepth = 256;

struct JsonError {
  std::size_t offset;
  bool too_deep;
};

struct JsonValue {
  std::string_view written;
  std::string_view content;  ///< of a string, if there was room for it
};

class JsonVisitor {
 public:
  /// `name` is empty in an array.
  virtual void visit(const JsonValue& name, const JsonValue& value) = 0;

 protected:
  ~JsonVisitor() = default;
};

/// Checks the whole of one JSON value, and visits the items directly inside it. Python's `NaN`,
/// `Infinity` and lone surrogates are accepted. If there is `room`, which must be as large as
/// `json`, the strings are unescaped into it on the way.
std::optional<JsonError> scan_json(std::string_view json, JsonVisitor& visitor,
                                   char* room = nullptr);

std::optional<JsonError> find_json_error(std::string_view json);

/// Calls `visit(name, value)` with both as they are written.
template <typename Visit>
std::optional<JsonError> for_each_item(std::string_view json, const Visit& visit) {
  struct Visitor final : JsonVisitor {
    explicit Visitor(const Visit& each) : function(each) {}
    void visit(const JsonValue& name, const JsonValue& value) override {
      function(name.written, value.written);
    }
    const Visit& function;
  } visitor(visit);
  return scan_json(json, visitor);
}

/// The content of a string that has been checked. It is in `storage` if the string has escapes. A
/// lone surrogate is U+FFFD.
std::string_view unescape_json(std::string_view string, std::string& storage);

}  // namespace make24
