// A tally for each name. There may be a group for every row, so a small group takes little room.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "batch/statistics/tally.hpp"

namespace make24 {

inline constexpr std::string_view kNoGroup = "(none)";
/// Stands between the values of several fields in a group's name.
inline constexpr std::string_view kGroupSeparator = ", ";

class GroupTallies {
 public:
  explicit GroupTallies(Tally::Needs needs = {}) : needs_(needs) {}

  void add(std::string_view name, const AnswerOutcome& outcome);
  /// Of an outcome that has been added. An empty name is no group.
  void add_working(std::string_view name, const AnswerOutcome& outcome, WorkingOutcome working);
  /// By name, with numbers and levels rising. Until then they stand as they first appeared.
  void sort();

  [[nodiscard]] std::size_t size() const { return groups_.size(); }
  [[nodiscard]] bool is_sorted() const { return sorted_; }
  [[nodiscard]] bool empty() const { return groups_.empty(); }
  [[nodiscard]] std::string_view name(std::size_t at) const { return name_of(groups_[at]); }
  /// Valid while `storage` is.
  const Tally& tally(std::size_t at, Tally& storage) const;

 private:
  /// It needs no tally while it has one puzzle, one ballot and few answers.
  struct Group {
    std::size_t name_begin;
    std::size_t name_size;
    Fingerprint puzzle;
    Fingerprint ballot;
    VerdictCounts<std::uint8_t> counts;
    std::unique_ptr<Tally> tally;
  };

  [[nodiscard]] std::string_view name_of(const Group& group) const {
    return std::string_view(names_).substr(group.name_begin, group.name_size);
  }
  [[nodiscard]] Tally widened(const Group& group) const;
  Group& find_or_add(std::string_view name, const AnswerOutcome& first);
  std::size_t& slot_of(std::string_view name);

  Tally::Needs needs_;
  std::deque<Group> groups_;
  std::string names_;
  std::vector<std::size_t> index_;  ///< a hash table of positions, counted from 1
  bool sorted_ = false;
};

}  // namespace make24
