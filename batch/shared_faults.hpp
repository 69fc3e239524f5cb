// A fault that rows share is the file's, and is said once.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "batch/messages.hpp"
#include "support/text/message.hpp"

namespace make24 {

/// A row that gave the judge nothing.
struct RefusedRow {
  std::uint64_t index;  ///< among the rows that came with it
  std::uint64_t line;
  std::size_t begin;  ///< of its result in their text
  std::size_t end;
  Message why;
};

/// Follows one file. Rows share a fault if they are its first rows and fail alike, or if they all
/// wait for one question to be answered.
class SharedFaults {
 public:
  /// Unless `fold` is set, every result stays.
  explicit SharedFaults(bool fold) : fold_(fold) {}

  /// Counts the row with this `index` in the file, and says whether it is worth a line of its own.
  bool is_news(const Message& why, std::uint64_t index, std::uint64_t line);
  /// Takes the results that say nothing new out of `results`.
  void take(const std::vector<RefusedRow>& rows, std::uint64_t rows_before, std::string& results);

  [[nodiscard]] std::vector<Message> notes(RunNote folded = RunNote::rows_not_listed) const;
  [[nodiscard]] bool has(MessageKind kind) const;

 private:
  struct Shared {
    Message why;  ///< of the first row
    std::uint64_t line;
    std::uint64_t count;
  };

  bool fold_;
  std::vector<Shared> shared_;
};

}  // namespace make24
