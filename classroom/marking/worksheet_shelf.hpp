// The worksheets that a class's rows name, each dealt once.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marking/gradebook.hpp"

namespace make24 {

class WorksheetShelf {
 public:
  using Sheet = std::vector<const Exercise*>;

  /// `exercises` keeps what is dealt, and must outlive this.
  WorksheetShelf(std::deque<Exercise>& exercises, Hook hook)
      : exercises_(exercises), hook_(std::move(hook)) {}

  /// `version` is a number, or empty. It is needed with the code of a whole set. Throws InputError.
  const Sheet& find(std::string_view code, std::string_view version);

 private:
  std::deque<Exercise>& exercises_;
  Hook hook_;
  std::map<std::string, std::vector<Sheet>> sets_;
};

}  // namespace make24
