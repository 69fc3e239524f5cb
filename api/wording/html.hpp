// Writing HTML. Markup comes only from literals, and any other text is escaped.
#pragma once

#include <string>
#include <string_view>

#include "api/wording/say.hpp"

namespace make24 {

class Html {
 public:
  explicit Html(Voice voice) : voice_(voice) {}

  /// Each `{}` in `markup` takes the next value as text. A value may also be a Message.
  template <std::size_t Size, typename... Values>
  void add(const char (&markup)[Size], const Values&... values) {  // NOLINT(*-avoid-c-arrays)
    std::string_view rest(markup, Size - 1);
    ((add_up_to_hole(rest), add_text(values)), ...);
    page_ += rest;
  }

  [[nodiscard]] Voice voice() const { return voice_; }
  [[nodiscard]] std::string finish() && { return std::move(page_); }

 private:
  void add_up_to_hole(std::string_view& markup);
  /// Control characters, direction marks and stray bytes are spelled out. Lines and tabs stay.
  void add_text(std::string_view text);
  void add_text(const Message& message) { add_text(say(message, voice_)); }

  Voice voice_;
  std::string page_;
};

}  // namespace make24
