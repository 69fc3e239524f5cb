// The parts of hands, the ways to split each in two, and the tables of what each can make.
#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "solver/general/arithmetic.hpp"
#include "solver/general/moves.hpp"
#include "solver/general/value_table.hpp"

namespace make24::general {

/// Made by the first thread that needs it, and never changed after.
template <typename Content>
class Lazy {
 public:
  /// Null until it is made.
  [[nodiscard]] const Content* get() const { return ready_.load(std::memory_order_acquire); }

  /// Null if another thread is making it.
  template <typename Make>
  const Content* try_make(Make make) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (lock && !content_) {
      content_ = std::make_unique<Content>(make());
      ready_.store(content_.get(), std::memory_order_release);
    }
    return get();
  }

  /// A thread that has to wait still heeds the budget, which is how Ctrl-C is heard.
  template <typename Make>
  const Content& get_or_make(Budget& budget, Make make) {
    const Content* content = get();
    while (content == nullptr && (content = try_make(make)) == nullptr) {
      budget.check();
      std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
    return *content;
  }

 private:
  std::mutex mutex_;
  std::unique_ptr<Content> content_;
  std::atomic<const Content*> ready_ = nullptr;
};

struct Group;

struct Split {
  Group* small;  ///< has no more cards than `large`
  Group* large;
  Side side;
};

/// Some cards, which are all to be used: sorted, or in their order if that is kept.
struct Group {
  std::vector<Value> cards;
  std::uint32_t number = 0;  ///< no other group has it
  /// The cards, if they are digits that the rules let one write as a numeral.
  Hand digits;
  /// Without wild growth, no value of the group has a greater height than this.
  std::optional<Rational> height_bound;
  std::int64_t largest_term = INT64_MAX;  ///< the same bound, for a quick test
  /// Whether any operand may be negated, so that `a + -b` can be left to `a - b`.
  bool signs_are_free = false;

  std::vector<Lazy<std::vector<Split>>> splits;  ///< by the size of the small part, from 1
  Lazy<ValueTable> table;
  /// The effort spent on the group for want of a table, and when to think of one again.
  std::atomic<std::uint64_t> rent = 0;
  std::atomic<std::uint64_t> next_review = 0;

  [[nodiscard]] std::size_t size() const { return cards.size(); }
};

/// All that is known under one set of rules. Threads share it.
class Groups {
 public:
  Groups(const Rules& rules, Budget& budget);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] Arithmetic& arithmetic() { return arithmetic_; }
  [[nodiscard]] Budget& budget() const { return budget_; }

  Group& of(std::span<const Rational> cards);

  /// Each different split once.
  const std::vector<Split>& splits(Group& group, std::size_t small_size) {
    return group.splits[small_size - 1].get_or_make(budget_,
                                                    [&] { return list_splits(group, small_size); });
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// How much may be held before no table is made that the search can do without.
  [[nodiscard]] std::size_t spare_bytes() const { return spare_bytes_; }
  void count_bytes(std::size_t more) { bytes_ += more; }

 private:
  Group& of(const std::vector<Value>& cards);
  void describe(Group& group);
  std::vector<Split> list_splits(const Group& group, std::size_t small_size);
  std::vector<Split> list_cuts(const Group& group, std::size_t small_size);

  Rules rules_;
  Moves moves_;
  Budget& budget_;
  Arithmetic arithmetic_;
  std::mutex mutex_;  ///< guards the next two
  std::map<std::vector<Value>, Group> groups_;
  Reservation memory_;
  std::atomic<std::size_t> bytes_ = 0;
  std::size_t spare_bytes_;
};

}  // namespace make24::general
