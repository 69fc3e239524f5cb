// Steps 3 and 5 of the rule. An offer is what could be judged: a statement or a chain of steps,
// with any alternatives beside it.
#pragma once

#include <climits>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "verify/extract/statements.hpp"
#include "verify/extract/working.hpp"

namespace make24::prose {

/// Places in the list of statements, in their order.
using Chain = std::vector<int>;

struct Offer {
  std::vector<Chain> alternatives;

  [[nodiscard]] int first() const { return alternatives.front().front(); }
  [[nodiscard]] int last() const { return alternatives.back().back(); }
};

/// Only its last step shows what belongs to a chain, so offers are found from the end, and only as
/// far back as they are asked for.
class Offers {
 public:
  Offers(const Passage& passage, const std::vector<Statement>& statements)
      : passage_(passage),
        statements_(statements),
        workings_(statements.size()),
        unread_(static_cast<int>(statements.size())) {}

  /// The offer with `later` offers after it, or null if there are not so many.
  const Offer* from_end(int later);
  /// How many offers come after the one that has this statement.
  int count_after(int statement);

  /// Of the offers [`later`, `earlier`) from the end, the last that is neither denied nor a check.
  /// A check serves if there is nothing else.
  const Offer* last_standing(int later = 0, int earlier = INT_MAX);

  /// Whether the offer with `later` offers after it only goes over an earlier one again.
  bool goes_over_earlier(int later) { return checked_offer(later, INT_MAX) != later; }

  /// Whether any answer so far could have been different with more text before the passage.
  [[nodiscard]] bool reached_start() const { return unread_ <= 1; }

  [[nodiscard]] bool is_denied(const Offer& offer) const;
  const Working& working(int statement);
  [[nodiscard]] const Passage& passage() const { return passage_; }
  [[nodiscard]] std::span<const Statement> statements() const { return statements_; }

 private:
  Chain chain_ending_at(int last);
  bool is_alternative(const Chain& earlier, const Chain& later);
  bool works_out(const Offer& check, const Offer& offer);
  int checked_offer(int check, int earlier);

  const Passage& passage_;
  const std::vector<Statement>& statements_;
  std::vector<std::optional<Working>> workings_;
  std::deque<Offer> found_;  ///< from the end
  int unread_;               ///< statements that are in none of them yet
};

}  // namespace make24::prose
