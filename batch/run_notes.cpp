#include "batch/run_notes.hpp"

#include "batch/fields/names.hpp"
#include "batch/messages.hpp"
#include "support/text/printable.hpp"

namespace make24 {

std::vector<Message> unused_options(const FilesSeen& seen, const ReadOptions& options) {
  std::vector<Message> notes;
  if (seen.usage.rows == 0) return notes;
  if (!options.encoding.empty() && seen.all_state_encoding) {
    notes.emplace_back(RunNote::encoding_unused);
  }
  if (options.decimal_mark != DecimalMark::automatic && !seen.formats.contains(FileFormat::csv) &&
      options.join_path.empty()) {
    notes.emplace_back(RunNote::decimal_mark_unused);
  }
  if (seen.formats == std::set{FileFormat::text}) {
    if (!options.puzzle_field.empty()) notes.emplace_back(RunNote::field_unused, "puzzle-field");
    if (!options.cards_field.empty()) notes.emplace_back(RunNote::field_unused, "cards-field");
    if (!options.target_field.empty()) notes.emplace_back(RunNote::field_unused, "target-field");
    if (!options.answer_field.empty()) notes.emplace_back(RunNote::field_unused, "answer-field");
  }
  if (options.cards && !options.cards_are_a_rule && seen.usage.default_cards == 0)
    notes.emplace_back(RunNote::cards_unused);
  if (options.target_origin == TargetOrigin::option && seen.usage.default_targets == 0) {
    notes.emplace_back(RunNote::target_unused);
  }
  return notes;
}

std::optional<Message> fields_note(const FieldUsage& usage) {
  constexpr std::array kSources{RunNote::cards_source, RunNote::target_source,
                                RunNote::answer_source};
  std::vector<Message> sources;
  for (std::size_t field = 0; field < kSources.size(); ++field) {
    if (!usage.sources[field].empty()) sources.emplace_back(kSources[field], usage.sources[field]);
  }
  if (sources.empty()) return std::nullopt;
  return Message(RunNote::fields_used, std::move(sources));
}

std::optional<Message> default_target_note(const FieldUsage& usage, const ReadOptions& options) {
  if (usage.default_targets == 0 || options.target_origin != TargetOrigin::nobody)
    return std::nullopt;
  return Message(RunNote::default_target, usage.default_targets, options.target.to_string());
}

Message at_line(std::string_view file, std::uint64_t line, Message what) {
  return {Phrase::at_place, std::string(file) + ':' + std::to_string(line), std::move(what)};
}

std::vector<std::string> listed_lines(const std::set<std::uint64_t>& lines) {
  std::vector<std::string> listed;
  for (auto line = lines.begin(); line != lines.end() && listed.size() < kMostNamesListed; ++line) {
    listed.push_back(std::to_string(*line));
  }
  if (listed.size() < lines.size()) listed.emplace_back(kEllipsis);
  return listed;
}

std::optional<Message> cut_off_note(std::uint64_t cut_off, std::uint64_t answers) {
  if (cut_off < 2 || cut_off < answers / 20) return std::nullopt;
  return Message(RunNote::cut_off, cut_off, answers);
}

}  // namespace make24
