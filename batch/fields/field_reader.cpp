#include "batch/fields/field_reader.hpp"

#include <algorithm>
#include <cassert>

#include "batch/fields/cards.hpp"
#include "batch/fields/filler_rows.hpp"
#include "batch/fields/names.hpp"
#include "batch/fields/samples.hpp"
#include "batch/fields/sheet_cells.hpp"
#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

void FieldUsage::add(const FieldUsage& other) {
  rows += other.rows;
  rows_with.resize(std::max(rows_with.size(), other.rows_with.size()));
  for (std::size_t field = 0; field < rows_with.size(); ++field) {
    rows_with[field] += other.with(field);
  }
  default_cards += other.default_cards;
  default_targets += other.default_targets;
  guessed_encodings.insert(other.guessed_encodings.begin(), other.guessed_encodings.end());
  for (std::size_t field = 0; field < sources.size(); ++field) {
    sources[field].insert(other.sources[field].begin(), other.sources[field].end());
  }
  outputs_passed_over.insert(other.outputs_passed_over.begin(), other.outputs_passed_over.end());
}

FieldReader::FieldReader(const ReadOptions& options, FieldUsage& usage)
    : options_(options), usage_(usage), map_(options) {
  row_.values.resize(map_.field_count());
  if (!options.puzzle_pattern.empty()) pattern_.emplace(options.puzzle_pattern);
}

const RowFields& FieldReader::read_all_but_puzzle(const Record& record) {
  scratch_.clear();
  row_.has_puzzle = false;
  sources_ = {};
  row_.refusal = record.refusal;
  if (!record.guessed_encoding.empty()) usage_.guessed_encodings.insert(record.guessed_encoding);
  row_.is_filler = record.naming >= Record::Naming::header && is_filler_row(record);
  find_values(record);
  return row_;
}

const RowFields& FieldReader::read(const Record& record) {
  read_all_but_puzzle(record);
  if (row_.refusal || row_.is_filler) return row_;

  const bool named = record.naming != Record::Naming::none;
  try {
    if (named && record.naming != Record::Naming::own) respell_cells(record);
    if (named && !map_.card_columns().empty()) row_.values[kCards] = join_card_columns(record);
    if (named && !row_.values[kCards].exists()) require(record, kCards, Verdict::bad_row);
    if (named && !row_.values[kTarget].exists()) require(record, kTarget, Verdict::bad_row);
    if (row_.refusal && row_.refusal->kind == Verdict::bad_row) return row_;
    pattern_ ? match_puzzle() : open_puzzle_object();
    read_puzzle();
    if (named && !row_.values[kAnswer].exists()) require(record, kAnswer, Verdict::no_answer);
    if (named && !row_.refusal) look_for_other_answer(record);
    if (!row_.refusal) note_source(kAnswer);
  } catch (const InputError& error) {
    refuse(Verdict::bad_row, error.message());
  }
  return row_;
}

void FieldReader::find_values(const Record& record) {
  if (record.naming == Record::Naming::none || record.values.empty()) {
    std::ranges::fill(row_.values, FieldValue());
  }
  if (record.naming == Record::Naming::none) {
    assert(record.values.size() == 2);
    row_.values[kCards] = record.values[0];
    row_.values[kAnswer] = record.values[1];
    return;
  }
  if (record.refusal && record.values.empty()) return;
  assert(record.names.size() == record.values.size());
  if ((!has_header_ || record.sheet != sheet_) && !map_.is_for(record.names)) {
    sheet_ = record.sheet;
    has_header_ = record.naming == Record::Naming::header && options_.join_path.empty();
    map_.assign(record.names, record.naming != Record::Naming::own);
    noted_ = {};
  }
  for (std::size_t field = 0; field < row_.values.size(); ++field) {
    const std::span<const FieldMap::Candidate> candidates = map_.candidates(field);
    if (candidates.size() == 1 && candidates[0].rest.empty()) {  // as nearly always
      row_.values[field] = record.values[candidates[0].column];
      if (field < kId) sources_[field] = candidates.data();
    } else {
      row_.values[field] = candidates.empty() ? FieldValue() : find(record, field);
    }
  }
}

FieldValue FieldReader::find(const Record& record, std::size_t field) {
  FieldValue found;
  const FieldMap::Candidate* best = nullptr;
  for (const FieldMap::Candidate& candidate : map_.candidates(field)) {
    if (best != nullptr && (candidate.rank < best->rank || field > kAnswer)) break;
    const FieldValue& whole = record.values[candidate.column];
    const FieldValue value =
        candidate.rest.empty() ? whole : whole.member(candidate.rest, scratch_);
    if (!value.exists()) continue;
    if (best != nullptr) {
      refuse(Verdict::bad_row, map_.question(static_cast<FieldIndex>(field), *best, candidate));
      break;
    }
    best = &candidate;
    found = value;
  }
  if (field < kId) sources_[field] = best;
  return found;
}

void FieldReader::respell_cells(const Record& record) {
  std::string unused;
  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    FieldValue& value = row_.values[field];
    if (!value.exists() || !value.json().empty()) continue;
    if (sources_[field] != nullptr && sources_[field]->rest.empty()) {
      field == kAnswer ? restore_typed_answer(record)
                       : refuse_date(record, sources_[field]->column);
    }
    std::string_view text = without_formula_marks(value.text(unused));
    if (field == kTarget) {
      text = target_storage_ = respell_cell(text, options_.decimal_mark, record.point_is_decimal);
    }
    value = FieldValue::of_text(text);
  }

  // Only strings and objects are samples: `[4, 6]` is somebody's brackets.
  FieldValue& answer = row_.values[kAnswer];
  if (!answer.json().empty()) return;
  const FieldValue list = answer.opened(scratch_);
  if (list.type() == FieldValue::Type::list && list.json().find('"') != std::string_view::npos) {
    answer = list;
  }
}

/// An answer that became a date is lost, but its row is sound.
void FieldReader::restore_typed_answer(const Record& record) {
  try {
    row_.values[kAnswer] = typed_answer(record, sources_[kAnswer]->column);
  } catch (const InputError& error) {
    refuse(Verdict::syntax_error, error.message());
  }
}

/// Empty cells at the end make a smaller hand. One before a card is a card that was lost.
FieldValue FieldReader::join_card_columns(const Record& record) {
  cards_storage_.clear();
  std::string storage;
  bool gap = false;
  for (const std::size_t column : map_.card_columns()) {
    refuse_date(record, column);
    const FieldValue& cell = record.values[column];
    if (cell.json() == "NaN") {  // as pandas fills out a short hand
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
    if (gap && !card.empty()) throw InputError(RowError::empty_card);
    gap = card.empty();
    if (!gap) cards_storage_.append(cards_storage_.empty() ? "" : " ").append(card);
  }
  if (usage_.sources[kCards].empty()) {
    for (const std::size_t column : map_.card_columns())
      usage_.sources[kCards].insert(map_.name(column));
  }
  return FieldValue::of_text(cards_storage_);
}

void FieldReader::require(const Record& record, FieldIndex field, Verdict verdict) {
  if (map_.needs(field)) refuse(verdict, map_.absence(field, record));
}

/// `{"numbers": [2, 5, 7], "target": 17}` in place of the cards.
void FieldReader::open_puzzle_object() {
  FieldValue& cards = row_.values[kCards];
  const FieldValue object = cards.may_hold_object() ? cards.opened(scratch_) : FieldValue();
  if (object.type() != FieldValue::Type::object || sources_[kCards] == nullptr) return;
  const std::string& path = sources_[kCards]->path;
  const auto take = [&](FieldIndex field, std::string_view name) {
    const FieldValue value = object.member(name, scratch_);
    if (value.is_blank()) return false;
    row_.values[field] = value;
    usage_.sources[field].insert((path + '.').append(name));
    sources_[field] = nullptr;
    return true;
  };
  if (std::ranges::none_of(kCardsNames,
                           [&](std::string_view name) { return take(kCards, name); })) {
    throw InputError(FieldError::no_cards_inside, path, kCardsNames);
  }
  if (options_.target_field.empty()) take(kTarget, kTargetNames[0]);
}

void FieldReader::match_puzzle() {
  std::string storage;
  const std::string_view text = prompt_text(row_.values[kCards], storage);
  std::optional<PuzzlePattern::Match> match = pattern_->find_last(text);
  if (!match) throw InputError(FieldError::no_puzzle_match, text);
  row_.values[kCards] = FieldValue::of_text(cards_storage_ = std::move(match->cards));
  if (match->target.empty()) return;
  row_.values[kTarget] = FieldValue::of_text(target_storage_ = std::move(match->target));
  sources_[kTarget] = sources_[kCards];
}

void FieldReader::read_puzzle() {
  const FieldValue& cards = row_.values[kCards];
  const FieldValue& target = row_.values[kTarget];
  bool own_target = !target.is_blank();
  row_.puzzle.target = own_target ? target.number() : options_.target;
  if (options_.cards && cards.is_blank()) {
    row_.puzzle.cards = *options_.cards;
    ++usage_.default_cards;
    sources_[kCards] = nullptr;
  } else if (read_cards(cards, options_.game, row_.puzzle) ||
             (!own_target && options_.game.take_target_card(row_.puzzle))) {
    own_target = true;
    sources_[kTarget] = sources_[kCards];
  }
  if (!own_target) sources_[kTarget] = nullptr;
  note_source(kCards);
  note_source(kTarget);
  row_.has_puzzle = true;
  if (!own_target) ++usage_.default_targets;
  count_fields();
}

void FieldReader::count_fields() {
  ++usage_.rows;
  usage_.rows_with.resize(row_.values.size());
  for (std::size_t field = 0; field < row_.values.size(); ++field) {
    if (row_.values[field].exists()) ++usage_.rows_with[field];
  }
}

void FieldReader::note_source(FieldIndex field) {
  const FieldMap::Candidate* const source = sources_[field];
  if (source == noted_[field] || source == nullptr) return;
  usage_.sources[field].insert(source->path);
  noted_[field] = source;
}

/// A data set's own solution is often called `answer`, and scoring it would give 100%.
void FieldReader::look_for_other_answer(const Record& record) {
  if (map_.output_columns().empty()) return;
  const std::string& answer = sources_[kAnswer]->path;
  if (!may_name_reference(answer)) return;
  const std::size_t* other = nullptr;
  for (const std::size_t& column : map_.output_columns()) {
    switch (compare_output(record.values[column], row_.values[kAnswer])) {
      case OutputRole::none: break;
      case OutputRole::other_answer: other = other == nullptr ? &column : other; break;
      case OutputRole::same_answer:
        if (usage_.outputs_passed_over.size() < kMostNamesListed) {
          usage_.outputs_passed_over.insert(map_.name(column));
        }
        return;
    }
  }
  if (other == nullptr) return;
  refuse(Verdict::bad_row, {FieldError::output_beside_answer, answer, map_.name(*other)});
}

/// The first reason stands, unless a later one spoils the whole row.
void FieldReader::refuse(Verdict verdict, Message why) {
  if (!row_.refusal || (verdict == Verdict::bad_row && row_.refusal->kind != verdict))
    row_.refusal = fault::Unread{verdict, std::move(why)};
}

}  // namespace make24
