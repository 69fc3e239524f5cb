#include "batch/bytes/line_reader.hpp"

namespace make24 {

LineReader::LineReader(const std::string& path)
    : name_(display_name(path)),
      input_(in_file(name_, [&] { return TextInput(open_file(path)); })),
      decoder_(input_.encoding()) {
  if (input_.is_zip()) throw InputError(Phrase::at_place, name_, Message(FileError::zip));
}

std::optional<Line> LineReader::next() {
  std::optional<Line> line = in_file(name_, [this] { return input_.next_line(); });
  if (line) line->text = decoder_.to_utf8_if_possible(line->text);
  return line;
}

}  // namespace make24
