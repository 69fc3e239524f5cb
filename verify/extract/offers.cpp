#include "verify/extract/offers.hpp"

#include <algorithm>

#include "ast/hand.hpp"

namespace make24::prose {
namespace {

/// The numbers that the steps of a chain take, and that none of them has made.
class Needs {
 public:
  void add(const Working& step) {
    values_.insert(values_.end(), step.numbers.begin(), step.numbers.end());
    // A fraction is written as two numbers.
    for (std::size_t at = 1; at < step.numbers.size(); ++at) {
      if (step.numbers[at].is_zero()) continue;
      Rational fraction = step.numbers[at - 1] / step.numbers[at];
      if (!fraction.is_integer()) values_.push_back(std::move(fraction));
    }
  }

  bool take(const std::optional<Rational>& result) {
    const auto found = result ? std::ranges::find(values_, result->abs()) : values_.end();
    if (found == values_.end()) return false;
    values_.erase(found);
    return true;
  }

 private:
  std::vector<Rational> values_;
};

/// Whether `later` does the work of `earlier` again, and so is a summary or another guess.
bool restates(const Working& later, const Working& earlier) {
  // `8/3` is also how the result of that step is written.
  const auto is_work = [](const Step& step) {
    return step.op != Operator::divide || step.result.is_integer() ||
           step.result.numerator() != step.left;
  };
  if (std::ranges::count_if(later.steps, is_work) <= 1 || earlier.steps.empty() ||
      !is_work(earlier.steps.back()))
    return false;
  const Step& last = earlier.steps.back();
  const auto is_last = [&](const Step& step) {
    return step.op == last.op && step.result == last.result &&
           (step.left == last.left ? step.right == last.right
                                   : step.left == last.right && step.right == last.left);
  };
  return std::ranges::any_of(later.steps, is_last) ||
         (last.result.is_integer() && std::ranges::is_permutation(later.numbers, earlier.numbers));
}

}  // namespace

const Working& Offers::working(int statement) {
  std::optional<Working>& known = workings_[statement];
  const Calculation* const calculation = statements_[statement].calculation;
  if (!known) known = calculation != nullptr ? work_out(passage_, *calculation) : Working{};
  return *known;
}

/// An equation is a step if a later one takes its result. One that is left unused is still a step,
/// and a faulty one, if it stands in a list of single operations.
Chain Offers::chain_ending_at(int last) {
  Chain chain{last};
  Needs needs;
  std::size_t counted = 0;
  for (int at = last - 1; at >= 0 && last - at < static_cast<int>(kLargestHand); --at) {
    const Statement& above = statements_[at];
    const Statement& below = statements_[at + 1];
    if (above.calculation == nullptr || below.calculation == nullptr) break;
    if (below.calculation->carried.size() == 0) {
      if (below.joint == Joint::afresh || below.joint == Joint::either || above.is_negated ||
          above.is_taken_back || (below.is_check && !above.is_check))
        break;
      const bool is_single = above.calculation->operands <= 2;
      if (!above.has_result() && !is_single && below.joint != Joint::comma) break;
      const Working& step = working(at);
      const Working& next = working(at + 1);
      // `Multiply by 4: 6*4=24` says one step twice.
      if (!above.has_result() && is_single && below.has_result() && step.value &&
          step.value == next.value)
        continue;
      if (!above.has_result() && below.joint != Joint::comma) break;
      for (; counted < chain.size(); ++counted) needs.add(working(chain[counted]));
      if (restates(next, step)) break;
      const bool in_list = below.joint >= Joint::line && is_single && above.has_result() &&
                           below.has_result() && below.calculation->operands <= 2;
      if (!needs.take(step.stated) && !needs.take(step.value)) {
        const bool is_repeated =
            is_single && step.numbers == next.numbers && step.value == next.value;
        if (is_repeated) continue;
        if (!in_list) break;
      }
    }
    chain.push_back(at);
  }
  std::ranges::reverse(chain);
  return chain;
}

/// `A or B`. So are `A, B`, and two in one tag or box, if both claim the same and B is no check of
/// A.
bool Offers::is_alternative(const Chain& earlier, const Chain& later) {
  const Statement& above = statements_[earlier.back()];
  const Statement& below = statements_[later.front()];
  if (above.is_negated || above.is_taken_back || below.is_negated || below.is_check ||
      below.corrects)
    return false;
  if (below.joint == Joint::either) return true;
  return above.calculation != nullptr && below.calculation != nullptr &&
         working(earlier.back()).stated == working(later.back()).stated &&
         !works_out({{later}}, {{earlier}});
}

const Offer* Offers::from_end(int later) {
  while (std::ssize(found_) <= later && unread_ > 0) {
    std::vector<Chain> chains{chain_ending_at(unread_ - 1)};
    while ((unread_ = chains.back().front()) > 0 &&
           (statements_[unread_].joint >= Joint::comma || statements_[unread_].shares_mark)) {
      Chain earlier = chain_ending_at(unread_ - 1);
      if (!is_alternative(earlier, chains.back())) break;
      chains.push_back(std::move(earlier));
    }
    std::ranges::reverse(chains);
    found_.push_back({std::move(chains)});
  }
  return later < std::ssize(found_) ? &found_[later] : nullptr;
}

int Offers::count_after(int statement) {
  while (unread_ > statement) from_end(static_cast<int>(found_.size()));
  const auto is_later = [&](const Offer& offer) { return offer.first() > statement; };
  return static_cast<int>(std::ranges::partition_point(found_, is_later) - found_.begin());
}

bool Offers::is_denied(const Offer& offer) const {
  return statements_[offer.first()].is_negated || statements_[offer.last()].is_taken_back;
}

/// Whether `check` only goes over parts of `offer` again: it has results, and no new number.
bool Offers::works_out(const Offer& check, const Offer& offer) {
  const Calculation* const whole = statements_[offer.last()].calculation;
  if (whole == nullptr || !statements_[check.first()].has_result()) return false;
  for (int at = check.first(); at <= check.last(); ++at) {
    const Calculation* const part = statements_[at].calculation;
    if (part == nullptr || part->operands >= whole->operands) return false;
  }
  const Working& known = working(offer.last());
  const auto is_known = [&](const Rational& value) {
    const auto has_term = [&](const Step& step) {
      const Rational made = step.result.abs();
      return made == value ||
             (!made.is_integer() && (made.numerator() == value || made.denominator() == value));
    };
    return std::ranges::count(known.numbers, value) > 0 ||
           std::ranges::any_of(known.steps, has_term);
  };
  for (int at = check.first(); at <= check.last(); ++at) {
    const Working& part = working(at);
    const auto makes_known = [&](const Step& step) { return is_known(step.result.abs()); };
    if (part.steps.empty() || !std::ranges::all_of(part.numbers, is_known) ||
        !std::ranges::all_of(part.steps, makes_known))
      return false;
  }
  return true;
}

/// The offer that `check` works out, as do any between them, or else `check` itself.
int Offers::checked_offer(int check, int earlier) {
  constexpr int kFarthest = 3;
  if (!statements_[from_end(check)->first()].has_result()) return check;
  for (int at = check + 1; at < earlier && at <= check + kFarthest && from_end(at) != nullptr;
       ++at) {
    int between = check;
    while (between < at && works_out(found_[between], found_[at])) ++between;
    if (between == at && !is_denied(found_[at])) return at;
    const Calculation* const part = statements_[found_[at].first()].calculation;
    if (part == nullptr || !part->has_result() || part->operands > 3) break;
  }
  return check;
}

const Offer* Offers::last_standing(int later, int earlier) {
  const Offer* check = nullptr;
  for (int at = later; at < earlier && from_end(at) != nullptr; ++at) {
    const Offer& offer = found_[at];
    if (is_denied(offer)) continue;
    if (statements_[offer.first()].is_check) {
      check = &offer;
    } else if (const int checked = checked_offer(at, earlier); checked != at) {
      at = checked - 1;
    } else {
      return &offer;
    }
  }
  return check;
}

}  // namespace make24::prose
