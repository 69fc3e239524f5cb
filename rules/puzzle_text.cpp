#include "rules/puzzle_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// A sum is no target: `101-999` would silently mean -898.
bool is_number_or_fraction(const Tree& tree) {
  const auto is_other_operation = [](const Node& node) {
    return node.kind == NodeKind::operation && node.op != Operator::divide;
  };
  return tree.count_numbers() <= 2 && std::ranges::none_of(tree.nodes(), is_other_operation);
}

}  // namespace

Hand read_hand(std::string_view text) {
  Parsed<Hand> parsed = parse_hand(text);
  if (!parsed.error) return std::move(parsed.value);
  const std::string problem = describe(*parsed.error, text);
  throw InputError(trim(text).empty() ? problem
                                      : fmt::format("in the hand {}, {}", quote(text), problem));
}

Rational read_target(std::string_view text) {
  const Parsed<Tree> parsed = parse_expression(text);
  if (parsed.error && parsed.error->is_too_large()) {
    throw InputError("the target is too large: " + describe(*parsed.error, text));
  }
  if (parsed.error || !is_number_or_fraction(parsed.value)) {
    throw InputError(
        fmt::format("the target {} is not a number such as 24, -7, 1/3 or 2.5", quote(text)));
  }
  std::optional<Rational> value = evaluate(parsed.value).value;
  if (!value) throw InputError(fmt::format("the target {} divides by zero", quote(text)));
  return std::move(*value);
}

Puzzle read_puzzle(std::string_view text, const Rational& default_target) {
  for (const std::string_view arrow : {"->", "→"}) {
    if (const std::size_t at = text.find(arrow); at != std::string_view::npos) {
      return {read_hand(trim(text.substr(0, at))),
              read_target(trim(text.substr(at + arrow.size())))};
    }
  }
  return {read_hand(text), default_target};
}

std::string_view before_arrow(std::string_view text) {
  return text.substr(0, std::min(text.find("->"), text.find("→")));
}

void require_valid_hand(const Hand& cards) {
  if (cards.empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  if (cards.size() > kLargestHand) throw InputError(describe({ErrorKind::too_many_cards, {}}, ""));
  if (const Card largest = std::ranges::max(cards); largest > kLargestCard) {
    throw InputError(fmt::format("{} is above the largest card, 10^18", largest));
  }
}

}  // namespace make24
