#include "api/wording/say.hpp"

#include <algorithm>
#include <unordered_map>

#include "api/wording/messages/catalogue.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/text_writer.hpp"

namespace make24 {
namespace {

const Sentence& sentence_of(MessageKind kind) {
  struct Hash {
    std::size_t operator()(MessageKind each) const noexcept { return each.hash(); }
  };
  static const auto kByKind = [] {
    std::unordered_map<MessageKind, const Sentence*, Hash> all;
    for (const auto subject : kSubjects) {
      for (const Sentence& sentence : subject()) all.emplace(sentence.kind, &sentence);
    }
    return all;
  }();
  return *kByKind.at(kind);
}

/// Fills the braces of sentences. catalogue.hpp lists their forms.
class Speaker {
 public:
  Speaker(TextWriter& out, Voice voice) : out_(out), voice_(voice) {}

  void write(const Message& message, std::string_view /*form*/ = {}) {
    const std::string_view sentence = sentence_of(message.kind()).by_language[language()];
    for (std::size_t at = 0; at < sentence.size();) {
      const std::size_t open = std::min(sentence.find('{', at), sentence.size());
      out_ << std::string_view(&sentence[at], open - at);
      if (open == sentence.size()) return;
      if (sentence[open + 1] == '{') {
        out_ << '{';
        at = open + 2;
        continue;
      }
      for (at = open + 2; sentence[at++] != '}';) {
      }
      const std::string_view slot(&sentence[open + 1], at - open - 2);
      if (!fill_plain_number(slot, message)) fill(slot, message);
    }
  }

 private:
  [[nodiscard]] std::size_t language() const { return static_cast<std::size_t>(voice_.language); }

  static bool has(std::string_view form, std::string_view word) {
    return !form.empty() && form.find(word) != std::string_view::npos;
  }

  static bool is_one(std::uint64_t number) { return number == 1; }
  static bool is_one(const std::string& text) { return text == "1"; }
  template <typename Item>
  static bool is_one(const std::vector<Item>& items) {
    return items.size() == 1;
  }

  /// Nearly every slot of a verdict's message is one.
  bool fill_plain_number(std::string_view slot, const Message& message) {
    if (slot.size() > 1) return false;
    const auto* number = std::get_if<std::uint64_t>(&message.values().at(slot[0] - '0'));
    if (number != nullptr) out_ << *number;
    return number != nullptr;
  }

  void fill(std::string_view slot, const Message& message) {
    if (slot[0] == '-') return write_setting(slot.substr(2), message);
    const Message::Value& value = message.values().at(slot[0] - '0');
    const std::string_view form = slot.substr(1);
    if (!form.starts_with('?'))
      return std::visit([&](const auto& each) { write(each, form); }, value);
    const std::size_t bar = form.find('|');
    const bool singular = std::visit([](const auto& each) { return is_one(each); }, value);
    out_ << (singular ? form.substr(1, bar - 1) : form.substr(bar + 1));
  }

  void write(std::uint64_t number, std::string_view form) {
    if (has(form, ":count")) {
      out_ << with_commas(number);
    } else {
      out_ << number;
    }
  }

  void write(const std::string& text, std::string_view form) {
    if (has(form, ":option")) return write_option(text);
    if (has(form, ":spelt")) return spell_option(text);
    if (has(form, ":quote")) {
      out_ << quote(text);
    } else if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
      out_ << text;
    } else {
      out_ << printable(text);
    }
  }

  template <typename Item>
  void write(const std::vector<Item>& items, std::string_view form) {
    const ListWords& words = kListWords[language()];
    std::string_view last = has(form, ":and") ? words.last_and : words.comma;
    if (has(form, ":or")) last = words.last_or;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) out_ << (i + 1 == items.size() ? last : words.comma);
      write(items[i], form);
    }
  }

  /// `allow`, `allow=power` or `allow=1`
  void write_setting(std::string_view slot, const Message& message) {
    const std::size_t equals = slot.find('=');
    const std::string_view name = slot.substr(0, equals);
    if (equals == std::string_view::npos) return write_option(name);

    std::string value(slot.substr(equals + 1));
    if (is_digit(value[0])) value = filled(value, message);
    if (const std::string* label = label_of(name))
      return write_control(*label + " › " + label_values(name, value));
    spell_option(name);
    out_ << (voice_.options == OptionSpelling::keyword ? "=\"" + value + '"' : ' ' + value);
  }

  [[nodiscard]] std::string filled(std::string_view slot, const Message& message) const {
    std::string text;
    TextWriter writer(text);
    Speaker(writer, voice_).fill(slot, message);
    writer.flush();
    return text;
  }

  void write_option(std::string_view name) {
    const std::string* label = label_of(name);
    return label != nullptr ? write_control(*label) : spell_option(name);
  }

  void spell_option(std::string_view name) {
    if (voice_.options == OptionSpelling::flag) out_ << "--";
    for (const char c : name)
      out_ << (c == '-' && voice_.options == OptionSpelling::keyword ? '_' : c);
  }

  void write_control(const std::string& label) { out_ << "“" + printable(label) + "”"; }

  [[nodiscard]] const std::string* label_of(std::string_view name) const {
    const auto found = std::ranges::find(voice_.controls, name, &ControlLabel::first);
    return found == voice_.controls.end() ? nullptr : &found->second;
  }

  /// `values` may be a list, such as `join,point`.
  [[nodiscard]] std::string label_values(std::string_view option, std::string_view values) const {
    const std::size_t comma = values.find(',');
    const std::string first(values.substr(0, comma));
    const std::string* label = label_of(std::string(option) + ' ' + first);
    std::string text = label != nullptr ? *label : first;
    if (comma == std::string_view::npos) return text;
    return text.append(kListWords[language()].comma) +
           label_values(option, values.substr(comma + 1));
  }

  TextWriter& out_;
  Voice voice_;
};

}  // namespace

void write_message(TextWriter& out, const Message& message, Voice voice) {
  Speaker(out, voice).write(message);
}

void append_message(std::string& out, const Message& message, Voice voice) {
  TextWriter writer(out);
  write_message(writer, message, voice);
  writer.flush();
}

std::string say(const Message& message, Voice voice) {
  std::string text;
  append_message(text, message, voice);
  return text;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
  return text;
}

}  // namespace make24
