#include "batch/first_rows.hpp"

#include "batch/messages.hpp"
#include "batch/run_notes.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostDoubtfulRows = 100;

}  // namespace

void FirstRows::add(const RawRow& raw) {
  const bool is_settled = has_sound_row_ && !leave_doubt();
  if (has_sound_row_ && ++later_rows_ >= kRowsReadClosely && is_settled) return;
  const RowFields& row = unpacker_.unpack(raw);
  if (is_settled || row.is_filler) return;
  const bool is_sound = row.has_puzzle && !row.lacks_field;
  if (has_sound_row_ || is_sound) {
    has_sound_row_ = true;
    const bool is_clear = is_sound && !row.leaves_doubt;
    if (is_clear || ++doubtful_rows_ == kMostDoubtfulRows) doubtful_rows_ = 0;
  } else if (row.refusal) {
    if (!first_bad_) first_bad_ = {raw.line, row.refusal->why, row.lacks_field};
    if (++bad_rows_ == kMostRows) end();
  }
}

void FirstRows::end() const {
  if (has_sound_row_ || !first_bad_) return;
  const auto& [line, why, lacks_field] = *first_bad_;
  if (lacks_field) throw Question(at_line(file_, line, why));
  if (bad_rows_ <= kMostBadFirstRowsListed) return;
  throw Question(at_line(file_, line, {FieldError::no_row_readable, bad_rows_, why}));
}

bool FirstRows::may_be_document() const {
  return !has_sound_row_ && bad_rows_ == 1 && first_bad_.value().why.kind() == RowError::too_long;
}

}  // namespace make24
