// Any text gives a legal hand or a located error, and a hand reads back as it is printed.
#include <algorithm>

#include "api/wording/say.hpp"
#include "tests/fuzz/properties.hpp"

void make24::fuzz::try_text(std::string_view text) {
  const Parsed<Hand> parsed = parse_hand(text);
  if (parsed.error) {
    require(lies_in(parsed.error->span, text), "an error lies in the text");
    require(!say(describe(*parsed.error, text)).empty(), "an error has a message");
    return;
  }
  const Hand& hand = parsed.value;
  require(!hand.empty() && hand.size() <= kLargestHand, "a hand has 1 to 64 cards");
  require(std::ranges::max(hand) <= Card(kLargestCard), "no card is above the largest");
  const Parsed<Hand> again = parse_hand(print_hand(hand));
  require(!again.error && again.value == hand, "a printed hand reads back");
}
