#include "ast/hand.hpp"

#include "ast/print.hpp"

namespace make24 {

std::string print_hand(const Hand& hand) {
  std::string text;
  for (const Card card : hand) {
    if (!text.empty()) text += ' ';
    if (card.is_whole()) {
      append_integer(text, card.rank());
    } else {
      text += card.to_string();
    }
  }
  return text;
}

}  // namespace make24
