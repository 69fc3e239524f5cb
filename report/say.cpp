#include "report/say.hpp"

#include <algorithm>
#include <unordered_map>

#include "report/messages/catalogue.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/text_writer.hpp"

namespace make24 {
namespace {

class Phrasebook {
 public:
  explicit Phrasebook(const Catalogue& from) : catalogue(from) {
    for (const Sentence& sentence : from.sentences)
      sentences_.emplace(sentence.kind, sentence.text);
  }

  [[nodiscard]] std::string_view sentence(MessageKind kind) const { return sentences_.at(kind); }

  const Catalogue catalogue;

 private:
  struct Hash {
    std::size_t operator()(MessageKind kind) const noexcept { return kind.hash(); }
  };
  std::unordered_map<MessageKind, std::string_view, Hash> sentences_;
};

const Phrasebook& phrasebook(Language language) {
  if (language == Language::chinese) {
    static const Phrasebook kChinese(chinese());
    return kChinese;
  }
  static const Phrasebook kEnglish(english());
  return kEnglish;
}

/// Fills the braces of sentences. catalogue.hpp lists their forms.
class Speaker {
 public:
  Speaker(TextWriter& out, Voice voice)
      : out_(out), voice_(voice), book_(phrasebook(voice.language)) {}

  void write(const Message& message, std::string_view /*form*/ = {}) {
    const std::string_view sentence = book_.sentence(message.kind());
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
      fill({&sentence[open + 1], at - open - 2}, message);
    }
  }

 private:
  static bool has(std::string_view form, std::string_view word) {
    return !form.empty() && form.find(word) != std::string_view::npos;
  }

  static bool is_one(std::uint64_t number) { return number == 1; }
  static bool is_one(const std::string& text) { return text == "1"; }
  template <typename Item>
  static bool is_one(const std::vector<Item>& items) {
    return items.size() == 1;
  }

  void fill(std::string_view slot, const Message& message) {
    if (slot.starts_with("--")) return write_setting(slot.substr(2), message);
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
    const Catalogue& words = book_.catalogue;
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
    write_option(slot.substr(0, equals));
    if (equals == std::string_view::npos) return;
    const std::string_view value = slot.substr(equals + 1);
    const bool is_keyword = voice_.options == OptionSpelling::keyword;
    out_ << std::string_view(is_keyword ? "=\"" : " ");
    if (is_digit(value[0])) {
      fill(value, message);
    } else {
      out_ << value;
    }
    if (is_keyword) out_ << '"';
  }

  void write_option(std::string_view name) {
    if (voice_.options == OptionSpelling::flag) out_ << "--";
    for (const char c : name)
      out_ << (c == '-' && voice_.options == OptionSpelling::keyword ? '_' : c);
  }

  TextWriter& out_;
  Voice voice_;
  const Phrasebook& book_;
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
