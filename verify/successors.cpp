#include "verify/successors.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "verify/writing.hpp"

namespace make24 {
namespace {

/// Only a long hand of equal cards, kept in order, has more ways than this to place one step.
constexpr std::size_t kMostPlacings = 4096;

std::shared_ptr<const Position::Entry> written_entry(const std::string& digits, CardId id) {
  Tree leaf;
  leaf.push_numeral(digits);
  return std::make_shared<const Position::Entry>(
      Position::Entry{Rational::from_decimal(digits), std::move(leaf), id, digits});
}

}  // namespace

std::vector<std::string> Position::Arrangement::digits() const {
  std::vector<std::string> all(entries.size());
  std::ranges::transform(entries, all.begin(), &Entry::digits);
  return all;
}

Position::Arrangement Position::Arrangement::with(std::shared_ptr<const Entry> made,
                                                  std::span<const std::size_t> places,
                                                  bool in_order) const {
  const auto [first, last] = std::ranges::minmax(places);
  Arrangement next{.newest = std::move(made)};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const bool gone = in_order ? i > first && i <= last : std::ranges::count(places, i) > 0;
    if (i == first || !gone) next.entries.push_back(i == first ? next.newest : entries[i]);
  }
  return next;
}

void Position::Successors::add_from(const Arrangement& arrangement, std::span<const CardId> cards) {
  if (choose_named(arrangement, cards)) add(arrangement);
}

void Position::Successors::add_written(const Arrangement& arrangement,
                                       std::span<const CardId> cards, const std::string& digits) {
  if (choose_named(arrangement, cards))
    arrangements.push_back(
        arrangement.with(written_entry(digits, made_), chosen_, rules_.keep_order));
}

/// An operand such as `44` may be on the table, or be written with cards that are. Each way puts it
/// there before the operands are chosen.
void Position::Successors::write_numbers(const Arrangement& arrangement,
                                         std::size_t first_operand) {
  const std::vector<Operand>& operands = step_.operands;
  std::size_t at = first_operand;
  while (at < operands.size() && operands[at].digits.empty()) ++at;
  if (at == operands.size()) {
    chosen_.clear();
    if (!rules_.keep_order) return choose_freely(arrangement);
    choose_in_order(arrangement);
    return;
  }
  const Operand& operand = operands[at];
  if (std::ranges::count(arrangement.entries, operand.value, &Entry::value) >
      std::ranges::count(std::span(operands).first(at), operand.value, &Operand::value))
    write_numbers(arrangement, at + 1);
  for (const Writing& way : ways_to_write(operand.digits, arrangement.digits(), rules_)) {
    if (drops_placing()) return;
    const CardId id = arrangement.entries[way.places[0]]->id;
    write_numbers(arrangement.with(written_entry(way.digits, id), way.places, rules_.keep_order),
                  at + 1);
  }
}

/// Equal values are interchangeable here. The one that took most work is used, so that no step is
/// left out of the result.
void Position::Successors::choose_freely(const Arrangement& arrangement) {
  for (const Operand& operand : step_.operands) {
    std::size_t best = 0;
    std::size_t most_work = 0;
    for (std::size_t i = 0; i < arrangement.entries.size(); ++i) {
      const Entry& entry = *arrangement.entries[i];
      if (entry.value != operand.value || std::ranges::count(chosen_, i) > 0) continue;
      if (entry.tree.nodes().size() > most_work) {
        best = i;
        most_work = entry.tree.nodes().size();
      }
    }
    if (most_work == 0) return;
    chosen_.push_back(best);
  }
  add(arrangement);
}

/// Operands are neighbours, unless the values between them may go unused. Returns whether the
/// operands still to choose were found; if they were not, no later start can find them either.
bool Position::Successors::choose_in_order(const Arrangement& arrangement) {
  if (chosen_.size() == step_.operands.size()) {
    add(arrangement);
    return true;
  }
  const bool may_skip = rules_.use == Use::some;
  const std::size_t first = chosen_.empty() ? 0 : chosen_.back() + 1;
  bool found = false;
  for (std::size_t i = first; i < arrangement.entries.size() && !dropped; ++i) {
    if (i > first && !may_skip && !chosen_.empty()) break;
    if (arrangement.entries[i]->value != step_.operands[chosen_.size()].value) continue;
    chosen_.push_back(i);
    const bool completed = choose_in_order(arrangement);
    chosen_.pop_back();
    if (!completed && may_skip) break;
    found = found || completed;
  }
  return found;
}

bool Position::Successors::choose_named(const Arrangement& arrangement,
                                        std::span<const CardId> cards) {
  chosen_.clear();
  for (const CardId id : cards) {
    const auto entry = std::ranges::find(arrangement.entries, id, &Entry::id);
    if (entry == arrangement.entries.end()) return false;
    chosen_.push_back(entry - arrangement.entries.begin());
  }
  const auto breaks_order = [&](std::size_t left, std::size_t right) {
    return rules_.use == Use::some ? left > right : left + 1 != right;
  };
  return !rules_.keep_order || std::ranges::adjacent_find(chosen_, breaks_order) == chosen_.end();
}

/// Every placing has the same value, so only the first is evaluated. A step with no value is the
/// caller's to refuse.
std::shared_ptr<const Position::Entry> Position::Successors::combine(
    const Arrangement& arrangement) const {
  std::vector<Tree> parts;
  parts.reserve(chosen_.size());
  for (const std::size_t i : chosen_) parts.push_back(arrangement.entries[i]->tree);
  Tree tree = substitute(step_.shape, parts);
  Rational value =
      arrangements.empty() ? evaluate(tree).value.value_or(0) : arrangements[0].newest->value;
  return std::make_shared<const Entry>(Entry{std::move(value), std::move(tree), made_});
}

void Position::Successors::add(const Arrangement& arrangement) {
  if (drops_placing()) return;
  Arrangement next = arrangement.with(combine(arrangement), chosen_, rules_.keep_order);
  std::uint64_t hash = 0;
  for (const auto& entry : next.entries)
    hash = 31 * hash + entry->value.hash() + entry->digits.size();
  const auto [known, is_new] = by_hash_.try_emplace(hash, arrangements.size());
  const auto same = [](const auto& a, const auto& b) {
    return a->value == b->value && a->digits == b->digits;
  };
  if (is_new || !std::ranges::equal(arrangements[known->second].entries, next.entries, same))
    arrangements.push_back(std::move(next));
}

bool Position::Successors::drops_placing() {
  dropped = dropped || ++placings_ > kMostPlacings;
  return dropped;
}

}  // namespace make24
