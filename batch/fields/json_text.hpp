// Reading JSON in place. A value is its own text, so a number is never rounded, and no row needs
// more memory than it has bytes.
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

class JsonVisitor {
 public:
  /// `name` is a JSON string, quotes and all, or empty in an array.
  virtual void visit(std::string_view name, std::string_view value) = 0;

 protected:
  ~JsonVisitor() = default;
};

/// Checks the whole of one JSON value, and visits the items directly inside it. Python's `NaN`,
/// `Infinity` and lone surrogates are accepted.
std::optional<JsonError> scan_json(std::string_view json, JsonVisitor& visitor);

template <typename Visit>
std::optional<JsonError> for_each_item(std::string_view json, const Visit& visit) {
  struct Visitor final : JsonVisitor {
    explicit Visitor(const Visit& each) : function(each) {}
    void visit(std::string_view name, std::string_view value) override { function(name, value); }
    const Visit& function;
  } visitor(visit);
  return scan_json(json, visitor);
}

/// The content of a string that has been checked. It is in `storage` if the string has escapes. A
/// lone surrogate is U+FFFD.
std::string_view unescape_json(std::string_view string, std::string& storage);

}  // namespace make24
