#include "batch/fields/field_reader.hpp"

#include <algorithm>
#include <cassert>

#include "batch/fields/cards.hpp"
#include "batch/fields/filler_rows.hpp"
#include "batch/fields/questions.hpp"
#include "batch/fields/samples.hpp"
#include "batch/fields/sheet_cells.hpp"
#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// More than any harness has. It keeps memory flat if `filter` is something else.
constexpr std::size_t kMostFilters = 100;

/// A table's cell, whose text is spelled as in a spreadsheet.
bool is_cell(const Record& record, const FieldValue& value) {
  return record.naming != Record::Naming::own && value.is_plain();
}

[[gnu::flatten]] bool is_for(const FileLayout& layout, const Record& record) {
  return record.sheet == layout.sheet && (record.naming == Record::Naming::header ||
                                          std::ranges::equal(record.names, layout.names));
}

}  // namespace

void FieldUsage::add(const FieldUsage& other) {
  rows += other.rows;
  rows_with.resize(std::max(rows_with.size(), other.rows_with.size()));
  for (std::size_t field = 0; field < rows_with.size(); ++field) {
    rows_with[field] += other.with(field);
  }
  default_cards += other.default_cards;
  default_targets += other.default_targets;
  for (std::size_t field = 0; field < sources.size(); ++field) {
    sources[field].insert(other.sources[field].begin(), other.sources[field].end());
  }
  for (const auto& [filter, checksum] : other.filters) {
    if (filters.size() < kMostFilters || filters.contains(filter)) filters[filter] += checksum;
  }
}

FieldReader::FieldReader(const ReadOptions& options, FieldUsage& usage, const FileLayout* layout)
    : options_(options),
      usage_(usage),
      file_layout_(layout),
      sound_rows_(layout != nullptr ? kRowsReadClosely : 0) {
  row_.values.resize(kOtherFields + options.other_fields.size());
  if (!options.puzzle_pattern.empty()) pattern_.emplace(options.puzzle_pattern);
}

const RowFields& FieldReader::read(const Record& record, std::size_t own_fields) {
  scratch_.clear();
  row_.refusal = record.refusal;
  row_.has_puzzle = row_.is_copy = row_.lacks_field = row_.leaves_doubt = false;
  row_.is_filler = record.naming >= Record::Naming::header && is_filler_row(record);
  row_.prompt_opens_reasoning = false;
  row_.reasoning = row_.stop_reason = {};
  std::ranges::fill(row_.values, FieldValue());
  if (row_.is_filler) return row_;

  if (record.refusal) {
    take_others(find_other_fields(record, options_), record);
  } else if (record.naming == Record::Naming::none) {
    static const FileLayout kNoFields;
    assert(record.values.size() == 2);
    row_.values[kCards] = record.values[0];
    row_.values[kAnswer] = record.values[1];
    try {
      read_puzzle(kNoFields);
    } catch (const InputError& error) {
      row_.refusal = fault::Unread{Verdict::bad_row, error.message()};
    }
  } else {
    read_named(record, own_fields);
  }
  if (row_.has_puzzle) ++usage_.rows;
  usage_.rows_with.resize(row_.values.size());
  for (std::size_t field = 0; field < row_.values.size(); ++field) {
    if (row_.values[field].exists()) ++usage_.rows_with[field];
  }
  return row_;
}

void FieldReader::read_named(const Record& record, std::size_t own_fields) {
  const FileLayout& layout = layout_for(record, own_fields);
  take_others(layout.others, record);
  row_.is_copy = layout.filter && is_copy(layout, record);
  row_.lacks_field = layout.lack.has_value();
  if (layout.lack) row_.refusal = layout.lack;
  if (row_.is_copy || (layout.lack && layout.lack->kind == Verdict::bad_row)) return;
  try {
    take_puzzle_fields(layout, record);
    read_puzzle(layout);
  } catch (const InputError& error) {
    if (layout.target && error.message().kind() == PuzzleError::rounded_target) {
      throw InputError(FieldError::rounded_targets, error.message());
    }
    row_.refusal = fault::Unread{Verdict::bad_row, error.message()};
    return;
  }
  if (layout.target && assumed_target_so_far(layout) && row_.puzzle.target != options_.target) {
    throw InputError(FieldError::late_target, layout.target->path);
  }
  row_.leaves_doubt = !rule_out_rivals(layout, record, row_.puzzle, sound_rows_++);
  take_answer(layout, record);
  if (layout.lack || &layout == file_layout_) return;
  row_layout_is_sound_ = true;
  if (file_layout_ == nullptr) file_layout_ = &settled_here_.emplace(layout);
}

const FileLayout& FieldReader::layout_for(const Record& record, std::size_t own_fields) {
  assert(record.names.size() == record.values.size());
  if (file_layout_ != nullptr && is_for(*file_layout_, record)) return *file_layout_;
  if (row_layout_is_sound_ && is_for(row_layout_.value(), record)) return *row_layout_;
  row_layout_is_sound_ = false;
  noted_ = {};
  const FileLayout& own = row_layout_.emplace(settle_layout(record, options_, own_fields));
  const FileLayout* const file = file_layout_;
  if (file != nullptr && file->sheet == own.sheet && file->answer && own.answer &&
      !equal_ignoring_case(file->answer->path, own.answer->path)) {
    throw InputError(FieldError::two_for_answer, file->answer->path, own.answer->path);
  }
  return own;
}

bool FieldReader::assumed_target_so_far(const FileLayout& layout) const {
  return file_layout_ != nullptr && !file_layout_->target && file_layout_->sheet == layout.sheet &&
         options_.target_origin == TargetOrigin::nobody;
}

FieldValue FieldReader::value_at(const FileLayout::Place& place, const Record& record) {
  return place ? place->in(record, scratch_) : FieldValue();
}

void FieldReader::take_others(const std::vector<FileLayout::Place>& places, const Record& record) {
  for (std::size_t at = 0; at < places.size(); ++at) {
    row_.values[kId + at] = value_at(places[at], record);
  }
}

bool FieldReader::is_copy(const FileLayout& layout, const Record& record) {
  const auto text_at = [&](const FileLayout::Place& place) {
    return value_at(place, record).text(scratch_.add());
  };
  const std::string filter(text_at(layout.filter));
  const std::hash<std::string_view> hash;
  usage_.filters[filter] += hash(text_at(layout.sample_id)) ^ hash(text_at(layout.answer));
  const std::string& counted = (file_layout_ != nullptr ? *file_layout_ : layout).counted_filter;
  if (filter == counted) return false;
  // Only the raw responses are the same under each filter.
  if (!layout.answer.value().path.starts_with("resps")) {
    throw InputError(FieldError::filters_differ, counted, filter);
  }
  return true;
}

// ---- The puzzle

FieldValue FieldReader::cell_as_typed(const FileLayout::Place& place, const Record& record) {
  const FieldValue value = value_at(place, record);
  if (!place || !is_cell(record, value)) return value;
  refuse_date(record, place->column);
  return FieldValue::of_text(without_formula_marks(value.written()));
}

/// Empty cells at the end make a smaller hand. One before a card is a card that was lost.
FieldValue FieldReader::join_card_columns(const FileLayout& layout, const Record& record) {
  cards_storage_.clear();
  std::string storage;
  bool gap = false;
  for (const std::size_t column : layout.card_columns) {
    refuse_date(record, column);
    const FieldValue& cell = record.values[column];
    if (is_empty_cell(cell)) {
      gap = true;
      continue;
    }
    const std::string_view text = without_formula_marks(cell.text(storage));
    const std::string card =
        cell.type() == FieldValue::Type::number
            ? without_exponent(text)
            : respell_cell(text, options_.decimal_mark, record.point_is_decimal);
    if (card.find_first_of(", ") != std::string::npos) {
      throw InputError(RowError::not_one_card, card);
    }
    if (gap) throw InputError(RowError::empty_card);
    cards_storage_.append(cards_storage_.empty() ? "" : " ").append(card);
  }
  if (usage_.sources[kCards].empty()) {
    for (const std::size_t column : layout.card_columns) {
      usage_.sources[kCards].insert(layout.names[column]);
    }
  }
  return FieldValue::of_text(cards_storage_);
}

void FieldReader::take_puzzle_fields(const FileLayout& layout, const Record& record) {
  row_.values[kCards] = layout.card_columns.empty() ? cell_as_typed(layout.cards, record)
                                                    : join_card_columns(layout, record);
  FieldValue& target = row_.values[kTarget] = cell_as_typed(layout.target, record);
  if (!is_cell(record, target)) return;
  target_storage_ = respell_cell(target.written(), options_.decimal_mark, record.point_is_decimal);
  target = FieldValue::of_text(target_storage_);
}

void FieldReader::read_puzzle(const FileLayout& layout) {
  FieldValue& cards = row_.values[kCards];
  FieldValue& target = row_.values[kTarget];
  const FileLayout::Place* target_source = &layout.target;
  std::string storage;
  if (pattern_) {
    const std::string_view text = prompt_text(cards, storage);
    std::optional<PuzzlePattern::Match> match = pattern_->find_last(text);
    if (!match) throw InputError(FieldError::no_puzzle_match, text);
    cards = FieldValue::of_text(cards_storage_ = std::move(match->cards));
    if (!match->target.empty()) {
      target = FieldValue::of_text(target_storage_ = std::move(match->target));
      target_source = &layout.cards;
    }
  }

  Puzzle& puzzle = row_.puzzle;
  if (is_empty_cell(target)) target_source = nullptr;
  puzzle.target = target_source != nullptr ? target.number() : options_.target;
  if (options_.cards && cards.is_blank()) {
    puzzle.cards = *options_.cards;
    ++usage_.default_cards;
  } else {
    if (layout.cards && !cards.exists()) throw InputError(FieldError::empty, layout.cards->path);
    const bool gave_target = layout.cards_in_words
                                 ? options_.read_words(cards.text(storage), options_, puzzle)
                                 : read_cards(cards, options_.game, puzzle);
    if (gave_target || (target_source == nullptr && options_.game.take_target_card(puzzle))) {
      target_source = &layout.cards;
    }
    note_source(kCards, layout.cards);
  }
  target_source != nullptr ? note_source(kTarget, *target_source) : take_default_target(layout);
  row_.has_puzzle = true;
}

/// Nothing may speak against a target that nobody chose.
void FieldReader::take_default_target(const FileLayout& layout) {
  if (options_.target_origin == TargetOrigin::nobody) {
    const bool goes_by_file =
        !layout.target && file_layout_ != nullptr && file_layout_->sheet == layout.sheet;
    if (const FileLayout::Place& place = (goes_by_file ? *file_layout_ : layout).target) {
      throw InputError(FieldError::blank_target, place->path);
    }
    if (options_.game.targets) throw InputError(FieldError::no_target);
  }
  ++usage_.default_targets;
}

// ---- The answer

void FieldReader::take_answer(const FileLayout& layout, const Record& record) {
  if (!layout.answer) return;
  note_source(kAnswer, layout.answer);
  FieldValue& answer = row_.values[kAnswer] = value_at(layout.answer, record);
  if (is_cell(record, answer)) {
    try {
      answer = typed_answer(record, layout.answer->column);
    } catch (const InputError& error) {
      // An answer that became a date is lost, but its row is sound.
      row_.refusal = fault::Unread{Verdict::syntax_error, error.message()};
    }
    std::string_view text = without_formula_marks(answer.written());
    if (layout.is_result) text = scratch_.add() = without_inner_guards(text);
    answer = FieldValue::of_text(text);
  }
  answer = open_answer(answer, scratch_);
  if (is_damaged_list(answer)) row_.refusal = fault::Unread{Verdict::bad_row, FieldError::bad_list};
  if (answer.json() == "[]" && read_label(value_at(layout.solvable, record)) == false) {
    answer = FieldValue::of_text("no solution");
  }
  row_.prompt_opens_reasoning =
      layout.prompt && prompt_opens_reasoning(value_at(layout.prompt, record).opened(scratch_));
  if (layout.reasoning) row_.reasoning = value_at(layout.reasoning, record).opened(scratch_);
  if (layout.stop_reason) row_.stop_reason = value_at(layout.stop_reason, record).opened(scratch_);
}

void FieldReader::note_source(FieldIndex field, const FileLayout::Place& place) {
  if (!place || noted_[field] == &*place) return;
  usage_.sources[field].insert(place->path);
  noted_[field] = &*place;
}

std::optional<Puzzle> puzzle_of(const Record& record, const ReadOptions& options) {
  FieldUsage usage;
  FieldReader reader(options, usage);
  const RowFields& row = reader.read(record);
  if (!row.refusal) return row.puzzle;
  const FieldValue& cards = row.values[kCards];
  const bool is_blank = cards.exists() && (is_empty_cell(cards) || cards.json() == "[]");
  if (!is_blank) throw InputError(row.refusal->why);
  return std::nullopt;
}

}  // namespace make24
