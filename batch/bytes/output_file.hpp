// A file that a command writes. Whatever happens, it holds all of its old content or all of its
// new.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace make24 {

/// Neither file need exist yet.
bool is_same_path(const std::string& one, const std::string& other);

/// Throws InputError if standard output goes to one of `inputs`, where results would become rows.
void refuse_output_to_input(std::span<const std::string> inputs);

/// Make it before the work, so that a bad path costs no time. Throws InputError on any failure.
class OutputFile {
 public:
  /// Whether a file that starts so was written by the same option, and may be replaced.
  using Recognizer = bool (*)(std::string_view start);

  /// `option` names it in messages. A file that exists must be none of `inputs`, and must be empty
  /// or `is_ours`: a forgotten name, as in `--summary *.jsonl`, must not cost a file of answers.
  OutputFile(std::string_view option, std::string path, std::span<const std::string> inputs,
             Recognizer is_ours);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// If so, the caller writes the content, after what it has printed there.
  [[nodiscard]] bool is_standard_output() const { return path_ == "-"; }

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Whether writing would replace something.
  [[nodiscard]] bool has_content() const;

  /// Call it once, when no other thread runs.
  void write(std::string_view content);

 private:
  void open_in_place(int flags);
  /// Returns the error number, or 0.
  [[nodiscard]] int replace(std::string_view content, bool only_try) const;
  void check(int error) const;

  std::string path_;
  std::string place_;  ///< where the links of `path_` end
  int stream_ = -1;    ///< of a device or a pipe, which is written straight
};

}  // namespace make24
