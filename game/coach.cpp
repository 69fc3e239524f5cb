#include "game/coach.hpp"

namespace make24 {

const Coach::Known& Coach::known(const Board& board, const Limits& limits) {
  if (known_) return *known_;
  const Solutions all =
      solve(board.puzzle(), board.rules(), {.distinct = distinct_}, for_a_moment(limits));
  Known& known = known_.emplace(Known{{}, all.complete});
  for (const PackedTree& tree : all.trees) {
    known.keys.push_back(solution_key(tree.unpack(), distinct_));
  }
  return known;
}

FoundSoFar Coach::record(const Board& board, const Judgement& answer, const Limits& limits) {
  climb_.reset();
  const auto [entry, is_new] = found_.emplace(solution_key(answer.tree, distinct_), answer);
  const Known& all = known(board, limits);
  FoundSoFar tally{.found = found_.size(), .complete = all.complete};
  if (!is_new) tally.same_as = entry->second;
  for (const std::string& key : all.keys) tally.remaining += 1 - found_.count(key);
  return tally;
}

Coach::NextHint Coach::hint(const Board& board, const Limits& limits) {
  if (climb_ && climb_->revision == board.revision() && climb_->last.hints.solvable) {
    NextHint& next = climb_->last;
    if (next.rung + 1 < next.hints.ladder.size()) ++next.rung;
    return next;
  }
  const auto is_found = [&](const Tree& tree) {
    return found_.contains(solution_key(tree, distinct_));
  };
  return climb_
      .emplace(Climb{board.revision(), {find_hints(board, limits, distinct_, is_found), 0}})
      .last;
}

}  // namespace make24
