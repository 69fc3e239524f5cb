#include "solver/budget.hpp"

namespace make24 {

void Budget::check(std::uint64_t effort) {
  if (effort > 0 && (effort_ += effort) > limits_.effort) stop_ = Stop::effort;
  if (limits_.hook && stop_ == Stop::none && std::this_thread::get_id() == asking_thread_) {
    if (const Stop answer = limits_.hook({activity_, done_, total_}); answer != Stop::none) {
      stop_ = answer;
    }
  }
  if (const Stop reason = stop_; reason != Stop::none) throw Stopped{reason};
}

void Budget::allocate(std::size_t bytes) {
  if ((memory_ += bytes) <= limits_.memory) return;
  release(bytes);
  throw Stopped{Stop::memory};
}

void Budget::begin(std::string_view activity, std::uint64_t total) {
  activity_ = activity;
  total_ = total;
  done_ = 0;
}

}  // namespace make24
