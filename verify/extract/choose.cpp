#include "verify/extract/choose.hpp"

#include <algorithm>

namespace make24::prose {
namespace {

bool ends_in(const Offer& work, const std::optional<Rational>& result) {
  const Arithmetic& last = work.parts.back();
  return result && (last.stated == result || last.value == result);
}

/// Makes the bare `number` the result of `work`. Returns false if that has another result already.
bool close_with(Offer& work, const Offer& number) {
  const Arithmetic& last = work.parts.back();
  const std::optional<Rational>& result = number.parts.front().value;
  // `24!` is a cry here, but it is no result that could be added to an equation.
  const Text cry = number.answer.text.ends_with('!')
                       ? Text(number.answer.text).substr(0, number.answer.size() - 1)
                       : Text();
  if (!cry.empty() && last.result() && last.result()->to_string() == cry) return true;
  if (!result) return false;
  if (last.result() == result) return true;
  if (last.stated || !last.value) return false;
  const Span source = number.answer.origin.of({0, number.answer.size()});
  work.answer.append(" = ", {source.begin, source.begin});
  work.answer.append(number.answer.text, source);
  if (!work.answer.parts.empty()) work.answer.parts.back().end = work.answer.size();
  work.parts.back().stated = result;
  return true;
}

}  // namespace

void Choice::consider(Offer offer) {
  switch (offer.type) {
    case Statement::doubt: doubted_ = true; return;
    case Statement::retraction:
      if (standing_ && is_latest_) {
        standing_.reset();
        withdrawn_ = true;
      }
      doubted_ = true;
      return;
    case Statement::other:
      if (offer.stance == Stance::marked) return take(std::move(offer));
      unreadable_ = std::move(offer);
      return;
    case Statement::number: return add_number(std::move(offer));
    case Statement::claim:
    case Statement::calculation: break;
  }
  if (offer.stance == Stance::denied) {
    // To deny the very calculation that stands is to take it back.
    if (standing_ && standing_->answer.text == offer.answer.text) standing_.reset();
    is_latest_ = false;
  } else if (!standing_ || replaces(offer)) {
    // `Answer: 24`, and then how it is made
    const bool explains =
        standing_ && standing_->type == Statement::number && standing_->stance > Stance::plain &&
        offer.type == Statement::calculation && offer.stance < Stance::marked && !doubted_;
    if (explains && !close_with(offer, *standing_)) return;
    take(std::move(offer));
  } else if (offer.type == Statement::calculation && offer.stance != Stance::aside) {
    is_latest_ = false;
  }
}

bool Choice::is_firm() const {
  constexpr std::size_t kFullAnswer = 4;
  if (!standing_ || standing_->answer.form == Answer::Form::steps) return false;
  if (standing_->stance == Stance::marked) return standing_->type != Statement::number;
  const bool is_given = standing_->stance > Stance::plain || standing_->tries_again ||
                        (standing_->stance == Stance::plain && standing_->is_bare);
  return is_given && standing_->size() >= kFullAnswer;
}

bool Choice::is_settled() const { return standing_ ? taken_ > 1 : withdrawn_; }

void Choice::take(Offer offer) {
  standing_ = std::move(offer);
  doubted_ = false;
  is_latest_ = true;
  ++taken_;
}

/// A bare result points back to the calculation that it closes.
void Choice::add_number(Offer number) {
  const bool is_given = number.stance > Stance::plain;
  if (!standing_) return take(std::move(number));
  if (standing_->type != Statement::calculation) {
    if (is_given || standing_->stance == Stance::plain) {
      if (is_given || standing_->type == Statement::number) take(std::move(number));
    }
    return;
  }
  if (!is_given) {
    if (number.joint == Joint::line && is_latest_ && standing_->stance < Stance::marked)
      close_with(*standing_, number);
  } else if (close_with(*standing_, number)) {
    standing_->stance = std::max(standing_->stance, number.stance);
    is_latest_ = true;
  } else {
    take(std::move(number));
  }
}

bool Choice::replaces(const Offer& later) const {
  const Offer& earlier = *standing_;
  if (later.stance == Stance::marked) return true;
  if (later.tries_again && earlier.stance < Stance::marked) return true;
  if (later.stance == Stance::missed) return earlier.stance == Stance::missed;
  if (earlier.stance == Stance::missed) return true;
  if (later.type == Statement::claim)
    return !later.is_bare || earlier.stance < Stance::named || doubted_;
  switch (earlier.type) {
    case Statement::number: return true;
    case Statement::calculation: return replaces_calculation(later);
    default:
      if (later.stance == Stance::aside) return false;
      return earlier.stance < Stance::marked || later.stance > Stance::plain || doubted_;
  }
}

bool Choice::replaces_calculation(const Offer& later) const {
  const Offer& earlier = *standing_;
  const bool is_smaller = later.size() < earlier.size() && !later.parts.back().numbers.empty();
  const bool is_list = later.answer.form == Answer::Form::steps;

  // Working, which only goes over the answer again.
  const bool sums_up =
      earlier.answer.form == Answer::Form::steps && !is_list && later.stance == Stance::named;
  if ((is_smaller || is_list) && !sums_up && earlier.answer.form != Answer::Form::choices &&
      works_out(later.parts, earlier.parts)) {
    const Arithmetic& whole = earlier.parts.back();
    const bool reaches_it = ends_in(later, whole.value) || ends_in(later, whole.stated);
    const bool is_own_answer = is_list && doubted_;
    if (!is_own_answer &&
        (reaches_it || (is_smaller && !later.is_bare && later.stance < Stance::named)))
      return false;
  }
  // A check or a remark.
  if (later.stance == Stance::aside)
    return earlier.stance == Stance::aside
               ? !is_smaller
               : !is_latest_ && earlier.stance == Stance::plain && !is_smaller;
  if (earlier.stance == Stance::aside) return true;
  if (doubted_) return !is_smaller || later.is_bare || later.stance > Stance::plain;
  if (is_smaller && !later.is_bare && later.stance == Stance::plain) return false;

  // Another answer. The more firmly the first was given, the more it takes to replace it.
  const bool builds_on_it =
      later.size() > earlier.size() && later.parts.back().restates(earlier.parts.back());
  switch (earlier.stance) {
    case Stance::marked:
      return builds_on_it || (later.stance > Stance::plain && !is_smaller) ||
             (later.stance == Stance::named && !is_latest_);
    case Stance::named:
      return later.stance == Stance::named || !is_latest_ ||
             (!is_smaller &&
              (later.is_bare || later.stance > Stance::plain || later.size() > earlier.size()));
    default: return true;
  }
}

}  // namespace make24::prose
