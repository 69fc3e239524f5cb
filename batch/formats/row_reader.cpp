#include "batch/formats/row_reader.hpp"

#include "batch/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

const Record& RecordParser::parse(const RawRow& row) {
  record_.naming = Record::Naming::own;
  record_.values.clear();
  record_.refusal.reset();
  if (row.too_long) {
    record_.refusal = fault::Unread{Verdict::too_large, RowError::too_long};
    return record_;
  }
  try {
    fill(row.text, record_);
  } catch (const InputError& error) {
    record_.refusal = fault::Unread{Verdict::bad_row, error.message()};
  }
  return record_;
}

}  // namespace make24
