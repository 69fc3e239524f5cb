// Writing JSON Lines. Whatever bytes go in, valid JSON that is safe for a terminal comes out.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "api/wording/judgement_fields.hpp"
#include "eval/rules/scope.hpp"

namespace make24 {

/// In quotes. A byte that is not UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);
void append_json_strings(std::string& out, std::span<const std::string> texts);

/// Appends one object to a string, field by field. Names must need no escaping.
class JsonObject {
 public:
  explicit JsonObject(std::string& out) : out_(&out) { *out_ += '{'; }

  JsonObject& text(std::string_view name, std::optional<std::string_view> value);
  JsonObject& texts(std::string_view name, std::span<const std::string> values);
  JsonObject& boolean(std::string_view name, std::optional<bool> value);
  JsonObject& count(std::string_view name, std::uint64_t value);
  /// As a string, because JSON readers round numbers.
  JsonObject& exact(std::string_view name, const std::optional<Rational>& value);
  /// `json` must be valid already.
  JsonObject& raw(std::string_view name, std::string_view json);
  /// `cards` and `target`
  JsonObject& puzzle(const Puzzle& puzzle);
  /// `max_step` and `scope`, where they narrow what "no solution" covers.
  JsonObject& scope(Scope scope, Voice voice);
  /// A legal step is neither right nor wrong, so its `verdict` is null and its `correct` false.
  enum class Verdicts : std::uint8_t { given, withheld };
  /// Each of `kJudgementFields`.
  JsonObject& judgement(const Judgement& judgement, Voice voice = {},
                        Verdicts verdicts = Verdicts::given);

  void end() { *out_ += '}'; }
  void end_line() { out_->append("}\n", 2); }

 private:
  std::string& start(std::string_view name);

  std::string* out_;
  bool first_ = true;
};

}  // namespace make24
