#include "support/work/budget.hpp"

namespace make24 {

void Budget::check(std::uint64_t effort) {
  if (effort > 0 && (effort_ += effort) > limits_.effort) stop_ = Stop::effort;
  if (limits_.hook && stop_ == Stop::none && std::this_thread::get_id() == asking_thread_) {
    const Stop answer = limits_.hook({done_, total_, activity_.value_or(Activity::searching)});
    if (answer != Stop::none) stop_ = answer;
  }
  if (const Stop reason = stop_; reason != Stop::none) throw Stopped{reason};
}

void Budget::allocate(std::size_t bytes) {
  if ((memory_ += bytes) <= limits_.memory) return;
  release(bytes);
  throw Stopped{Stop::memory};
}

Budget::Stage::Stage(Budget& budget, Activity activity, std::uint64_t total) {
  if (budget.in_loop_ || budget.activity_) return;
  budget_ = &budget;
  budget.activity_ = activity;
  budget.total_ = total;
}

Budget::Stage::~Stage() {
  if (budget_ == nullptr) return;
  budget_->activity_.reset();
  budget_->total_ = 0;
  budget_->done_ = 0;
}

}  // namespace make24
