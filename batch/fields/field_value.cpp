#include "batch/fields/field_value.hpp"

#include <charconv>

#include "batch/fields/spelling.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

Rational FieldValue::number() const {
  std::string storage;
  const std::string_view digits = text(storage);
  std::int64_t whole = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), whole);
  if (error == std::errc() && end == digits.data() + digits.size()) return whole;
  if (has_items()) throw InputError(PuzzleError::bad_target, digits);
  return read_target(without_exponent(digits));
}

FieldValue FieldValue::member(std::string_view path) const {
  if (path.empty()) return *this;
  FieldValue found;
  std::size_t position = 0;
  const bool list = type() == Type::list;
  for_each([&](std::string_view name, const FieldValue& item) {
    const std::string number = list ? std::to_string(position++) : "";
    // A name may itself hold dots, so it is the name that says how much of the path it takes.
    const std::string_view key = list ? number : name;
    const std::string_view step = path.substr(0, key.size());
    const std::string_view rest = path.substr(step.size());
    if (!equal_ignoring_case(key, step) || !(rest.empty() || rest.starts_with('.'))) return;
    const FieldValue end = item.member(rest.substr(rest.empty() ? 0 : 1));
    if (end.exists() && (!found.exists() || key == step)) found = end;
  });
  return found;
}

FieldValue FieldValue::opened(Scratch& scratch) const {
  if (type() != Type::text) return *this;
  const std::string_view start = written_.substr(form_ == Form::json ? 1 : 0);
  if (!start.starts_with('[') && !start.starts_with('{')) return *this;
  const std::string_view content = trim(text(scratch.add()));
  return for_each_item(content, [](auto, auto) {}) ? *this : of_json(content);
}

}  // namespace make24
