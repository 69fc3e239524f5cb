// The lines typed at the prompt, kept in a file that several prompts may share.
#pragma once

#include <histedit.h>

#include <memory>
#include <string>

namespace make24 {

/// A file that cannot be read or written is no reason to stop playing, so nothing here fails.
class LineHistory {
 public:
  /// Starts with the lines of the file.
  LineHistory();

  /// Up recalls the line, and it joins whatever other prompts have added to the file meanwhile.
  void remember(const std::wstring& line);

  [[nodiscard]] HistoryW* get() const { return lines_.get(); }

 private:
  std::unique_ptr<HistoryW, decltype(&history_wend)> lines_;
};

}  // namespace make24
