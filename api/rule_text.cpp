#include "api/rule_text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "api/wording/option_errors.hpp"
#include "grammar/parse.hpp"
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

/// Takes the `x3` off the end of `item`, and gives its `3`.
std::optional<std::string_view> take_copies(std::string_view& item) {
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const std::size_t at = item.find(times); at != std::string_view::npos)
      return trim(std::exchange(item, item.substr(0, at)).substr(at + times.size()));
  }
  return std::nullopt;
}

void require_one_count_for_each_rank(std::vector<Deck::Run> runs, std::string_view text) {
  std::ranges::sort(runs, {}, &Deck::Run::first);
  const Deck::Run* furthest = &runs.front();
  for (const Deck::Run& run : runs) {
    if (run.first <= furthest->last &&
        (run.copies != furthest->copies || run.own_copies != furthest->own_copies))
      throw InputError(OptionError::unequal_copies, text, run.first);
    if (run.last > furthest->last) furthest = &run;
  }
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
    std::string_view ranks = item;
    const std::optional<std::string_view> copies = take_copies(ranks);
    const auto [first_text, last_text] = split_range(ranks);
    const std::optional<Rank> first = to_rank(first_text);
    const std::optional<Rank> last = to_rank(last_text);
    if (!first || !last || *first > *last) throw InputError(OptionError::bad_deck, text, item);
    runs.push_back({*first, *last});
    if (!copies) continue;
    const std::uint64_t count = to_integer<std::uint64_t>(*copies).value_or(0);
    if (count == 0) throw InputError(OptionError::bad_copies, text, item);
    runs.back().copies = static_cast<std::size_t>(std::min<std::uint64_t>(count, Deck::kUnlimited));
    runs.back().own_copies = true;
  }
  require_one_count_for_each_rank(runs, text);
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

Extras read_extras(OptionValue value) {
  std::string list = lower_case(trim(value.text));
  if (list == "none") return {};
  std::ranges::replace(list, ' ', ',');
  std::ranges::replace(list, '_', '-');
  Extras extras;
  for (const std::string_view name : split_at_commas(list)) {
    if (name == "all") {
      for (std::size_t each = 0; each < kExtraNames.size(); ++each)
        extras.insert(static_cast<Extra>(each));
    } else if (!name.empty()) {
      extras.insert(OptionValue{value.name, name}.choice<Extra>(kExtraNames));
    }
  }
  return extras;
}

}  // namespace make24
