#include "verify/json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ast/print.hpp"
#include "ast/source_text.hpp"

namespace make24 {
namespace {

bool is_plain(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

void append_special(std::string& out, CodePoint c, std::string_view bytes) {
  if (c.value == '"' || c.value == '\\') {
    out.append(1, '\\').append(bytes);
  } else if (c.value == '\n') {
    out += "\\n";
  } else if (!c.valid) {
    out += "\\ufffd";
  } else if (steers_terminal(c.value)) {
    out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c.value));
  } else {
    out += bytes;
  }
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const CodePoint c = first_code_point(text);
    append_special(out, c, text.substr(0, c.length));
    text.remove_prefix(c.length);
  }
  out += '"';
}

std::string& JsonObject::start(std::string_view name) {
  if (!std::exchange(first_, false)) *out_ += ',';
  *out_ += '"';
  *out_ += name;
  *out_ += '"';
  return *out_ += ':';
}

JsonObject& JsonObject::raw(std::string_view name, std::string_view json) {
  start(name) += json;
  return *this;
}

JsonObject& JsonObject::text(std::string_view name, std::optional<std::string_view> value) {
  if (!value) return raw(name, "null");
  append_json_string(start(name), *value);
  return *this;
}

JsonObject& JsonObject::texts(std::string_view name, std::span<const std::string> values) {
  start(name) += '[';
  for (const std::string& value : values) {
    if (&value != values.data()) *out_ += ',';
    append_json_string(*out_, value);
  }
  *out_ += ']';
  return *this;
}

JsonObject& JsonObject::boolean(std::string_view name, std::optional<bool> value) {
  if (!value) return raw(name, "null");
  return raw(name, *value ? "true" : "false");
}

JsonObject& JsonObject::count(std::string_view name, std::uint64_t value) {
  append_integer(start(name), value);
  return *this;
}

JsonObject& JsonObject::exact(std::string_view name, const std::optional<Rational>& value) {
  return value ? text(name, value->to_string()) : raw(name, "null");
}

JsonObject& JsonObject::puzzle(const Puzzle& puzzle) {
  start("cards") += '[';
  for (const Card& card : puzzle.cards) {
    if (&card != puzzle.cards.data()) *out_ += ',';
    append_integer(*out_, card);
  }
  *out_ += ']';
  return exact("target", puzzle.target);
}

JsonObject& JsonObject::judgement(const Judgement& judgement) {
  return text("verdict", name_of(judgement.verdict))
      .boolean("correct", judgement.correct())
      .text("answer", judgement.answer)
      .text("minimal", judgement.minimal())
      .exact("value", judgement.value)
      .text("message", judgement.message);
}

}  // namespace make24
