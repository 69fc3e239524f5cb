#include "api/wording/json.hpp"

#include <utility>

#include "api/wording/scope_text.hpp"
#include "ast/print.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr bool is_plain(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

constexpr auto kIsPlain = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte)
    table[byte] = is_plain(static_cast<char>(byte));
  return table;
}();

/// How many bytes at the start need no escape. They are tested a block at a time, in a loop without
/// an exit that compilers turn into a few vector instructions.
std::size_t count_plain(std::string_view text) {
  constexpr std::size_t kBlock = 16;
  const auto is_plain_block = [](const char* block) {
    unsigned char special = 0;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < kBlock; ++i)
      special |= static_cast<unsigned char>(!is_plain(block[i]));
    return special == 0;
  };
  std::size_t plain = 0;
  for (; plain + kBlock <= text.size() && is_plain_block(&text[plain]); plain += kBlock) {
    const std::size_t rest = text.size() - plain - kBlock;
    if (rest <= kBlock && is_plain_block(&text[plain + rest])) return text.size();
  }
  while (plain < text.size() && kIsPlain[static_cast<unsigned char>(text[plain])]) ++plain;
  return plain;
}

void write_special(TextWriter& out, CodePoint c, std::string_view bytes) {
  if (c.value == '"' || c.value == '\\') {
    out << '\\' << bytes;
  } else if (c.value == '\n') {
    out << "\\n";
  } else if (!c.valid) {
    out << "\\ufffd";
  } else if (steers_terminal(c.value)) {
    out << "\\u";
    for (int shift = 12; shift >= 0; shift -= 4)
      out << "0123456789abcdef"[(c.value >> shift) & 15U];
  } else {
    out << bytes;
  }
}

void write_escaped(TextWriter& out, std::string_view text) {
  while (true) {
    const std::size_t plain = count_plain(text);
    out << text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const CodePoint c = first_code_point(text);
    write_special(out, c, text.substr(0, c.length));
    text.remove_prefix(c.length);
  }
}

void escape_since(TextWriter& out, std::size_t mark) {
  const std::string_view written = out.since(mark);
  if (count_plain(written) == written.size()) return;
  const std::string text(written);
  out.erase_since(mark);
  write_escaped(out, text);
}

[[gnu::always_inline]] inline TextWriter& write_name(TextWriter& out, std::string_view name,
                                                     bool& is_first) {
  if (!std::exchange(is_first, false)) out << ',';
  return out << '"' << name << std::string_view("\":", 2);
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  TextWriter writer(out);
  write_escaped(writer << '"', text);
  (writer << '"').flush();
}

void append_json_strings(std::string& out, std::span<const std::string> texts) {
  out += '[';
  for (const std::string& text : texts) {
    if (&text != texts.data()) out += ',';
    append_json_string(out, text);
  }
  out += ']';
}

std::string& JsonObject::start(std::string_view name) {
  TextWriter out(*out_);
  write_name(out, name, first_).flush();
  return *out_;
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
  append_json_strings(start(name), values);
  return *this;
}

JsonObject& JsonObject::boolean(std::string_view name, std::optional<bool> value) {
  if (!value) return raw(name, "null");
  return raw(name, *value ? "true" : "false");
}

JsonObject& JsonObject::count(std::string_view name, std::uint64_t value) {
  TextWriter out(*out_);
  (write_name(out, name, first_) << value).flush();
  return *this;
}

JsonObject& JsonObject::exact(std::string_view name, const std::optional<Rational>& value) {
  return value ? text(name, value->to_string()) : raw(name, "null");
}

JsonObject& JsonObject::puzzle(const Puzzle& puzzle) {
  start("cards") += '[';
  for (const Card& card : puzzle.cards) {
    if (&card != puzzle.cards.data()) *out_ += ',';
    if (card.is_whole()) {
      append_integer(*out_, card.rank());
    } else {
      out_->append("\"").append(card.to_string()).append("\"");
    }
  }
  *out_ += ']';
  return exact("target", puzzle.target);
}

JsonObject& JsonObject::scope(Scope scope, Voice voice) {
  if (scope.max_step != 0) exact("max_step", Rational(scope.max_step));
  if (const std::optional<Message> sentence = explain(scope)) text("scope", say(*sentence, voice));
  return *this;
}

// `verify` does this for every row, so each field is written in place, and again only if it turns
// out to need an escape.
JsonObject& JsonObject::judgement(const Judgement& judgement, Voice voice, Verdicts verdicts) {
  using namespace std::string_view_literals;
  TextWriter out(*out_);
  if (!std::exchange(first_, false)) out << ',';
#pragma GCC unroll 8
  for (const JudgementField& field : kJudgementFields) {
    const std::string_view opening = &field == kJudgementFields.data() ? "\""sv : ",\""sv;
    const bool withheld =
        verdicts == Verdicts::withheld && (field.name == "verdict" || field.name == "correct");
    if (withheld || !field.is_in(judgement)) {
      out.write_short(opening, field.name,
                      field.type == FieldType::boolean ? "\":false"sv : "\":null"sv);
    } else if (field.type == FieldType::boolean) {
      field.write(out.write_short(opening, field.name, "\":"sv), judgement, voice);
    } else {
      const std::size_t start = out.write_short(opening, field.name, "\":\""sv).size();
      field.write(out, judgement, voice);
      if (field.type == FieldType::text) escape_since(out, start);
      out << '"';
    }
  }
  out.flush();
  return *this;
}

}  // namespace make24
