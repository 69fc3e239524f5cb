#include "api/rule_text.hpp"

#include <optional>
#include <utility>

#include "grammar/parse.hpp"
#include "report/option_errors.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"
#include "support/text/words.hpp"

namespace make24 {
namespace {

std::optional<Rank> to_rank(std::string_view text) {
  const Parsed<Hand> parsed = parse_hand(text);
  if (parsed.error || parsed.value.size() != 1 || !is_whole(parsed.value)) return std::nullopt;
  return parsed.value[0].rank();
}

}  // namespace

std::pair<std::string_view, std::string_view> split_range(std::string_view text) {
  text = trim(text);
  const std::size_t dash = text.find('-', 1);
  if (dash == std::string_view::npos) return {text, text};
  return {trim(text.substr(0, dash)), trim(text.substr(dash + 1))};
}

std::vector<Deck::Run> read_ranks(std::string_view text) {
  std::vector<Deck::Run> runs;
  for (const std::string_view item : split_at_commas(text)) {
    const auto [first_text, last_text] = split_range(item);
    const std::optional<Rank> first = to_rank(first_text);
    const std::optional<Rank> last = to_rank(last_text);
    if (!first || !last || *first > *last) throw InputError(OptionError::bad_deck, text, item);
    runs.push_back({*first, *last});
  }
  return runs;
}

TargetRange read_targets(std::string_view text) {
  constexpr auto kFarthest = static_cast<std::int64_t>(kLargestCard);
  const auto [first_text, last_text] = split_range(text);
  const auto first = to_integer<std::int64_t>(first_text);
  const auto last = to_integer<std::int64_t>(last_text);
  if (!first || !last || *first > *last || *first < -kFarthest || *last > kFarthest) {
    throw InputError(OptionError::bad_targets, text);
  }
  return {*first, *last};
}

/// Each symbol is tried between two numbers, so the grammar alone decides its spellings.
OperatorSet read_operators(std::string_view text) {
  const OperatorSet basic = OperatorSet::basic();
  OperatorSet operators;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view symbol = rest.substr(0, first_code_point(rest).length);
    rest.remove_prefix(symbol.size());
    if (symbol == " " || symbol == ",") continue;
    const Parsed<Tree> trial = parse_expression("1 " + std::string(symbol) + " 1");
    const Node* const root = trial.error ? nullptr : &trial.value[trial.value.root()];
    if (root == nullptr || root->is_leaf() || !basic.contains(root->op)) {
      throw InputError(OptionError::unknown_operator, symbol, basic.to_string());
    }
    if (operators.contains(root->op))
      throw InputError(OptionError::repeated_operator, text, symbol, basic.to_string());
    operators.insert(root->op);
  }
  if (operators == OperatorSet{}) throw InputError(OptionError::no_operator, basic.to_string());
  return operators;
}

}  // namespace make24
