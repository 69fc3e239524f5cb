#include "batch/fields/field_value.hpp"

#include <algorithm>

#include "batch/fields/path.hpp"
#include "batch/fields/python_literal.hpp"
#include "batch/fields/spelling.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

Rational FieldValue::number() const {
  std::string storage;
  const std::string_view digits = text(storage);
  if (const auto whole = to_integer<std::int64_t>(digits)) return *whole;
  if (has_items()) throw InputError(PuzzleError::bad_target, digits);
  return read_target(without_exponent(digits));
}

FieldValue FieldValue::member(std::string_view path, Scratch& scratch) const {
  if (path.empty()) return *this;
  const FieldValue whole = opened(scratch);
  if (const auto rest = path_after(kEveryItem, path)) return whole.gather(*rest, scratch);
  FieldValue found;
  std::size_t position = 0;
  const bool list = whole.type() == Type::list;
  whole.for_each([&](std::string_view name, const FieldValue& item) {
    const std::string number = list ? std::to_string(position++) : "";
    const std::optional<std::string_view> rest = path_after(list ? number : name, path);
    if (!rest) return;
    const FieldValue end = item.member(*rest, scratch);
    if (end.exists() && (!found.exists() || path.starts_with(name))) found = end;
  });
  return found;
}

/// An item that lacks the rest of the path gives a null, so that the others keep their places.
FieldValue FieldValue::gather(std::string_view path, Scratch& scratch) const {
  if (!has_items()) return {};
  std::string& list = scratch.add();
  bool found = false;
  for_each([&](std::string_view /*name*/, const FieldValue& item) {
    Scratch inner;
    const FieldValue end = item.member(path, inner);
    found |= end.exists();
    std::string_view items = end.exists() ? end.written_ : "null";
    if (end.is_gathered()) items = items.substr(1, items.size() - 2);
    if (!items.empty()) list.append(list.empty() ? "[" : ",").append(items);
  });
  if (list.empty()) return {Form::gathered, "[]"};
  return found ? FieldValue(Form::gathered, list += ']') : FieldValue();
}

FieldValue FieldValue::opened(Scratch& scratch) const {
  if (type() != Type::text || written_.empty()) return *this;
  const std::string_view start = written_.substr(is_json() ? 1 : 0);
  if (start[0] != '[' && start[0] != '{' && !start.starts_with("('")) return *this;
  const std::string_view content = trim(text(scratch.add()));
  if (!find_json_error(content)) return of_json(content);
  const std::string& translated = scratch.add() = python_to_json(content);
  return find_json_error(translated) ? *this : of_json(translated);
}

}  // namespace make24
