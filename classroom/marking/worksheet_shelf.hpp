// The worksheets that a class's rows name, each dealt once.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marking/gradebook.hpp"
#include "classroom/worksheets/worksheet_plan.hpp"

namespace make24 {

/// Whether a code stands in the text, alone or as in `My code is A0001-C5GF.`
bool has_worksheet_code(std::string_view text);

class WorksheetShelf {
 public:
  struct Sheet {
    std::string code;
    std::vector<const Exercise*> exercises;
  };

  /// `exercises` keeps what is dealt, and must outlive this.
  WorksheetShelf(std::deque<Exercise>& exercises, Hook hook)
      : exercises_(exercises), hook_(std::move(hook)) {}

  /// Takes note of the set that the code in `text` belongs to. Throws InputError.
  WorksheetPlan add(std::string_view text);
  /// `version` is a number, or empty. It is needed with the code of a whole set. Throws InputError.
  const Sheet& find(std::string_view text, std::string_view version);
  /// Of each version of each set.
  [[nodiscard]] std::vector<std::string> codes() const;

 private:
  std::deque<Exercise>& exercises_;
  Hook hook_;
  std::map<std::string, std::vector<Sheet>> sets_;
  std::size_t puzzles_ = 0;
};

}  // namespace make24
