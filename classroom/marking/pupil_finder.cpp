#include "classroom/marking/pupil_finder.hpp"

#include "batch/fields/field_map.hpp"
#include "batch/run_notes.hpp"
#include "classroom/marking/messages.hpp"

namespace make24 {

std::uint32_t PupilFinder::find(const Record& record, const ClassColumns& columns,
                                std::uint64_t line) {
  Signature signature;
  const auto take_name = [&](std::size_t column) {
    const std::string cell = cell_at(record, column);
    if (cell.empty()) return;
    signature.name += signature.name.empty() ? cell : ' ' + cell;
    book_.name_columns.emplace(record.names[column]);
  };
  for (const std::size_t column : columns.name_parts) take_name(column);
  for (const auto* kind : {&columns.names, &columns.identities}) {
    for (const std::size_t column : *kind) {
      if (signature.name.empty()) take_name(column);
    }
  }
  if (signature.name.empty()) {
    nameless_lines_.insert(line);
    signature.name = '#' + std::to_string(line);
  }
  signature.details.emplace_back(record.sheet);
  for (const auto* kind : {&columns.classes, &columns.identities}) {
    for (const std::size_t column : *kind) signature.details.push_back(cell_at(record, column));
  }
  return roster_.find_or_add(std::move(signature));
}

void PupilFinder::finish(std::vector<Message>& notes) {
  book_.pupils = roster_.names();
  if (!nameless_lines_.empty()) {
    notes.emplace_back(MarkingNote::nameless_rows, listed_lines(nameless_lines_));
  }
  if (const std::vector<std::string> shared = roster_.shared_names(); !shared.empty()) {
    notes.emplace_back(MarkingNote::namesakes, quoted_names(shared));
  }
}

}  // namespace make24
