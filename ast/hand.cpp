#include "ast/hand.hpp"

#include "ast/print.hpp"

namespace make24 {

std::string print_hand(const Hand& hand) {
  std::string text;
  for (const Card card : hand) {
    if (!text.empty()) text += ' ';
    append_integer(text, card);
  }
  return text;
}

}  // namespace make24
