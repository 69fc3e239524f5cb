// Whose row it is, by the cells that name a pupil.
#pragma once

#include <set>
#include <vector>

#include "classroom/marking/class_columns.hpp"
#include "classroom/marking/gradebook.hpp"
#include "classroom/marking/roster.hpp"

namespace make24 {

class PupilFinder {
 public:
  /// `book` must outlive this.
  explicit PupilFinder(Gradebook& book) : book_(book) {}

  /// The pupil's place in the gradebook. A row with no name goes by its line.
  std::uint32_t find(const Record& record, const ClassColumns& columns, std::uint64_t line);
  /// Writes the names into the gradebook, and notes those that are missing or shared.
  void finish(std::vector<Message>& notes);

 private:
  Gradebook& book_;
  Roster roster_;
  std::set<std::uint64_t> nameless_lines_;
};

}  // namespace make24
