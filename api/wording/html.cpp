#include "api/wording/html.hpp"

#include <cassert>

#include "support/text/printable.hpp"

namespace make24 {

void Html::add_up_to_hole(std::string_view& markup) {
  const std::size_t hole = markup.find("{}");
  assert(hole != std::string_view::npos);
  page_ += markup.substr(0, hole);
  markup.remove_prefix(hole + 2);
}

void Html::add_text(std::string_view text) {
  while (!text.empty()) {
    const std::string_view run = text.substr(0, text.find_first_of("\n\r\t&<>\""));
    page_ += printable(run);
    text.remove_prefix(run.size());
    if (text.empty()) return;
    switch (text[0]) {
      case '&': page_ += "&amp;"; break;
      case '<': page_ += "&lt;"; break;
      case '>': page_ += "&gt;"; break;
      case '"': page_ += "&quot;"; break;
      default: page_ += text[0];
    }
    text.remove_prefix(1);
  }
}

}  // namespace make24
