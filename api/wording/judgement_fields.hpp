// The fields of a judgement as users get them. JSON, CSV, Python and the C++ API all read this
// list.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "verify/judgement.hpp"

namespace make24 {

enum class FieldType : std::uint8_t {
  text,     ///< may hold anything that a user wrote
  token,    ///< ASCII that needs no escape
  exact,    ///< a rational, written as a token because JSON readers round numbers
  boolean,  ///< `true` or `false`
};

struct JudgementField {
  std::string_view name;
  FieldType type;
  std::string_view purpose;
  bool (*is_in)(const Judgement& judgement);
  /// The field must be in the judgement.
  void (*write)(TextWriter& out, const Judgement& judgement, Voice voice);

  /// Returns false, and appends nothing, if the judgement has no such field.
  bool append(std::string& out, const Judgement& judgement, Voice voice) const;
  [[nodiscard]] std::optional<std::string> of(const Judgement& judgement, Voice voice = {}) const;
};

/// In the order in which they are written.
extern const std::array<JudgementField, 8> kJudgementFields;

/// There must be one of that name.
const JudgementField& judgement_field(std::string_view name);

}  // namespace make24
