#include "batch/row_unpacker.hpp"

#include "batch/run_notes.hpp"

namespace make24 {

RowUnpacker::RowUnpacker(const OpenFile& file, const ReadOptions& options, FieldUsage& usage)
    : file_(file.name), parser_(file.reader.parser()), fields_(options, usage, file.layout) {
  if (file.partners != nullptr) joiner_.emplace(*file.partners);
}

const RowFields& RowUnpacker::unpack(const RawRow& raw) {
  const Record& own = parser_->parse(raw);
  sheet_ = own.sheet;
  try {
    return fields_.read(joiner_ ? joiner_->join(own) : own, own.values.size());
  } catch (const InputError& question) {
    throw Question(at_line(file_, raw.line, question.message()));
  }
}

}  // namespace make24
