#include "classroom/marking/worksheet_shelf.hpp"

#include <utility>

#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "classroom/worksheets/worksheet.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

const WorksheetShelf::Sheet& WorksheetShelf::find(std::string_view code, std::string_view version) {
  if (code.empty()) throw InputError(MarkingError::no_code);
  WorksheetPlan plan = read_worksheet_code(code);
  std::size_t number = plan.versions == 1 ? 1 : std::exchange(plan.version, 0);
  if (number == 0) number = to_integer<std::size_t>(folded(version)).value_or(0);
  if (number == 0 || number > plan.versions) {
    throw InputError(MarkingError::no_version, code, plan.versions);
  }
  std::vector<Sheet>& set = sets_[print_worksheet_code(plan)];
  if (set.empty()) {
    for (WorksheetVersion& dealt : deal_worksheet(plan, {.hook = hook_}).versions) {
      Sheet& sheet = set.emplace_back();
      for (Puzzle& puzzle : dealt.puzzles) {
        exercises_.push_back({std::move(puzzle), plan.game.rules});
        sheet.push_back(&exercises_.back());
      }
    }
  }
  return set[number - 1];
}

}  // namespace make24
