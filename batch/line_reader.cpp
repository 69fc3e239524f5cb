#include "batch/line_reader.hpp"

#include <cstring>

#include "ast/source_text.hpp"
#include "eval/input_error.hpp"

namespace make24 {

LineReader::LineReader(const std::string& path)
    : name_(path == "-" ? "<stdin>" : printable(path)), file_(path == "-" ? "/dev/stdin" : path) {
  if (!file_) throw InputError("cannot open " + name_ + ": " + std::strerror(errno));
}

std::optional<Line> LineReader::next() {
  if (!std::getline(file_, line_)) return std::nullopt;
  return Line{line_, ++number_};
}

}  // namespace make24
