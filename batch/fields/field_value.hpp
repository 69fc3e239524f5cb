// What a row holds in one field, whatever the file's format. It is a view of the row's text.
#pragma once

#include <cassert>
#include <cstdint>
#include <forward_list>
#include <string>
#include <string_view>

#include "batch/fields/json_text.hpp"
#include "eval/rational.hpp"

namespace make24 {

/// Keeps the texts that are made while one row is read, so that values can view them too.
class Scratch {
 public:
  std::string& add() { return texts_.emplace_front(); }
  void clear() { texts_.clear(); }

 private:
  std::forward_list<std::string> texts_;
};

class FieldValue {
 public:
  enum class Type : std::uint8_t { missing, null, boolean, number, text, list, object };

  FieldValue() = default;
  /// Plain text, such as a table's cell.
  static FieldValue of_text(std::string_view text) { return {Form::plain, text}; }
  /// `json` must have passed `scan_json`, which may have unescaped a string's `content` already.
  static FieldValue of_json(std::string_view json, std::string_view content = {}) {
    assert(!json.empty());
    return {Form::json, json, content};
  }

  [[nodiscard, gnu::always_inline]] Type type() const {
    if (!is_json()) return form_ == Form::plain ? Type::text : Type::missing;
    switch (written_[0]) {
      case '"': return Type::text;
      case '[': return Type::list;
      case '{': return Type::object;
      case 'n': return Type::null;
      case 't':
      case 'f': return Type::boolean;
      default: return Type::number;
    }
  }
  [[nodiscard]] bool exists() const { return form_ != Form::missing; }
  [[nodiscard]] bool has_items() const { return type() == Type::list || type() == Type::object; }
  /// An object, or a text that starts as one.
  [[nodiscard]] bool may_hold_object() const {
    return written_.starts_with('{') || (is_json() && written_.starts_with("\"{"));
  }
  /// Missing, null or an empty text.
  [[nodiscard]] bool is_blank() const {
    return written_.empty() || (is_json() && (written_ == "null" || written_ == "\"\""));
  }

  /// A text's characters, nothing for null, and anything else as it is written.
  std::string_view text(std::string& storage) const {
    if (!is_json()) return written_;
    if (written_[0] == '"') return content_.empty() ? unescape_json(written_, storage) : content_;
    return written_[0] == 'n' ? std::string_view() : written_;
  }

  /// Exactly as it is written, in a number or a text. Throws InputError if it is no number.
  [[nodiscard]] Rational number() const;

  /// Calls `visit(name, item)` for each item of a list or an object. A list's have no names.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    if (!has_items()) return;
    std::string storage;
    for_each_item(written_, [&](std::string_view name, std::string_view item) {
      visit(name.empty() ? name : unescape_json(name, storage), of_json(item));
    });
  }

  /// Follows a dotted path of names, in any letter case, and of positions from 0. It goes on into
  /// JSON that a text holds. A `*` takes every item, and so gives a list.
  [[nodiscard]] FieldValue member(std::string_view path, Scratch& scratch) const;
  /// Whether this is a list that a `*` made.
  [[nodiscard]] bool is_gathered() const { return form_ == Form::gathered; }

  /// The list or object that a text holds as JSON, or as Python prints it. Any other value stays as
  /// it is.
  [[nodiscard]] FieldValue opened(Scratch& scratch) const;

  /// With any quotes and escapes. Plain text has none, and so needs no storage.
  [[nodiscard]] std::string_view written() const { return written_; }
  [[nodiscard]] bool is_plain() const { return form_ == Form::plain; }

  /// For a writer that copies the value. Empty if it is plain text or missing.
  [[nodiscard]] std::string_view json() const { return is_json() ? written_ : std::string_view(); }

 private:
  enum class Form : std::uint8_t { missing, plain, json, gathered };
  FieldValue(Form form, std::string_view written, std::string_view content = {})
      : written_(written), content_(content), form_(form) {}
  [[nodiscard]] bool is_json() const { return form_ >= Form::json; }
  [[nodiscard]] FieldValue gather(std::string_view path, Scratch& scratch) const;

  std::string_view written_;
  std::string_view content_;
  Form form_ = Form::missing;
};

}  // namespace make24
