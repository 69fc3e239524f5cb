#include "batch/run_notes.hpp"

#include "batch/messages.hpp"

namespace make24 {

std::vector<Message> unused_options(const FilesSeen& seen, const ReadOptions& options) {
  std::vector<Message> notes;
  if (seen.usage.rows == 0) return notes;
  if (!options.encoding.empty() && seen.all_state_encoding) {
    notes.emplace_back(RunNote::encoding_unused);
  }
  if (options.decimal_mark != DecimalMark::automatic && !seen.formats.contains(FileFormat::csv)) {
    notes.emplace_back(RunNote::decimal_mark_unused);
  }
  if (seen.formats == std::set{FileFormat::text}) {
    if (!options.cards_field.empty()) notes.emplace_back(RunNote::field_unused, "cards-field");
    if (!options.target_field.empty()) notes.emplace_back(RunNote::field_unused, "target-field");
    if (!options.answer_field.empty()) notes.emplace_back(RunNote::field_unused, "answer-field");
  }
  if (options.cards && seen.usage.default_cards == 0) notes.emplace_back(RunNote::cards_unused);
  if (options.target_origin == TargetOrigin::option && seen.usage.default_targets == 0) {
    notes.emplace_back(RunNote::target_unused);
  }
  return notes;
}

}  // namespace make24
