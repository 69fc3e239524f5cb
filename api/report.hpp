// Results as plain text, which can outlive the core's types and cross into another language.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ast/print.hpp"
#include "verify/verdict.hpp"

namespace make24 {

/// A Judgement without its tree.
struct Report {
  Verdict verdict = Verdict::no_answer;
  std::string answer;
  std::optional<std::string> minimal;
  std::optional<std::string> value;
  std::string message;

  bool operator==(const Report&) const = default;
};

Report report_of(Judgement&& judgement);

// These throw InputError for an expression that has no value, or no tree.
std::string exact_value(std::string_view expression);
std::string minimal_form(std::string_view expression, PrintOptions options);

}  // namespace make24
