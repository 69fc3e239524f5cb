#include "batch/bytes/encoding_guess.hpp"

#include <algorithm>
#include <map>

#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/byte_block.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

using Guess = EncodingGuess::Guess;

constexpr std::size_t kSampleBytes = 1U << 16U;
constexpr std::size_t kLongestWesternRun = 3;

bool is_high(char c) { return static_cast<unsigned char>(c) >= 0x80; }

bool is_ascii(std::string_view text) { return first_beyond_ascii(text) == text.size(); }

struct Utf8Count {
  std::size_t valid = 0;  ///< bytes beyond ASCII
  std::size_t stray = 0;

  /// A few stray bytes are damage, as where a model was stopped in the middle of a character.
  [[nodiscard]] bool mostly_valid() const { return valid > 2 * stray; }
};

Utf8Count count_utf8(std::string_view text) {
  Utf8Count count;
  while (true) {
    text.remove_prefix(first_beyond_ascii(text));
    if (text.empty()) return count;
    const CodePoint c = first_code_point(text);
    (c.valid ? count.valid : count.stray) += c.length;
    text.remove_prefix(c.length);
  }
}

/// Calls `visit(run, before, after)` for each run of bytes beyond ASCII, with its neighbours.
template <typename Visit>
void for_each_high_run(std::string_view text, const Visit& visit) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_high(text[at])) continue;
    const std::size_t end = std::find_if_not(text.begin() + at, text.end(), is_high) - text.begin();
    visit(text.substr(at, end - at), at > 0 ? text[at - 1] : ' ',
          end < text.size() ? text[end] : ' ');
    at = end;
  }
}

bool all_from(std::string_view run, unsigned char least) {
  return std::ranges::all_of(run, [least](unsigned char c) { return c >= least; });
}

/// The bytes beyond ASCII come in pairs in Chinese text. In Western text they come alone, or as a
/// few accented letters in a word, like the `çã` of `Conceição`.
Guess guess_run(std::string_view run, char before, char after) {
  const auto is_small_letter = [](char c) { return c >= 'a' && c <= 'z' && c != 'x'; };
  const bool in_word =
      is_small_letter(before) || is_small_letter(after) || (is_letter(before) && is_letter(after));
  if (run.size() <= kLongestWesternRun && in_word && all_from(run, 0xC0)) return Guess::western;
  // The second byte of a rarer character, such as the 玥 of many names, may be an ASCII one.
  const bool paired =
      run.size() % 2 == 0 || (run.size() > 1 && after >= '@' && !all_from(run, 0xC0));
  if (paired && all_from(run.substr(0, 1), 0xA1)) return Guess::chinese;
  return run.size() <= kLongestWesternRun ? Guess::western : Guess::none;
}

/// Each run of a line that is not UTF-8 has a vote for each of its bytes.
struct EncodingVotes {
  explicit EncodingVotes(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      if (is_ascii(line) || count_utf8(line).mostly_valid()) continue;
      ++lines;
      for_each_high_run(line, [this](std::string_view run, char before, char after) {
        votes[guess_run(run, before, after)] += run.size();
      });
    }
  }

  /// A few long runs of odd length, as in Cyrillic or Greek, are enough to rule out both guesses.
  Guess winner() {
    const Guess best =
        votes[Guess::chinese] > votes[Guess::western] ? Guess::chinese : Guess::western;
    return votes[best] > 8 * votes[Guess::none] ? best : Guess::none;
  }

  std::map<Guess, std::size_t> votes;
  std::size_t lines = 0;
};

/// A short name in GB18030 is often UTF-8 by chance: 谢伟 reads as `лΰ`. So in a Chinese file a row
/// is UTF-8 only if it is all valid, and has Chinese of its own or only the likes of `×` and `é`.
bool is_surely_utf8(std::string_view row, Utf8Count count) {
  const auto has_byte_from = [row](unsigned char least) {
    return std::ranges::any_of(row, [least](unsigned char c) { return c >= least; });
  };
  return count.stray == 0 && (has_byte_from(0xE0) || !has_byte_from(0xC4));
}

}  // namespace

void EncodingGuess::look_at(std::string_view text, std::size_t fresh, bool ended) {
  if (seen_ == Seen::enough) return;
  if (seen_ == Seen::only_ascii && is_ascii(text.substr(text.size() - fresh))) return;
  seen_ = Seen::part_of_a_row;
  const std::size_t first = std::ranges::find_if(text, is_high) - text.begin();
  const std::string_view sample = text.substr(first > 0 ? first - 1 : 0, kSampleBytes);
  if (ended || sample.size() == kSampleBytes || sample.find('\n') != std::string_view::npos) {
    seen_ = Seen::enough;
    if (count_utf8(sample).mostly_valid()) return;
    EncodingVotes votes(sample);
    guess_ = votes.winner();
    firm_ = votes.lines > 1;
  }
}

RowDecoder::Decoded RowDecoder::to_utf8(std::string_view row) {
  if (!file_ || is_ascii(row)) return {row, {}};
  Guess guess = file_->get();
  const Utf8Count count = count_utf8(row);
  const bool in_chinese_file = guess == Guess::chinese && file_->is_firm();
  if (in_chinese_file ? is_surely_utf8(row, count) : count.mostly_valid()) return {row, {}};
  if (guess == Guess::none) guess = EncodingVotes(row).winner();
  if (guess == Guess::none) throw InputError(RowError::unknown_encoding);
  const std::string_view name = guess == Guess::chinese ? "GB18030" : "Windows-1252";
  std::optional<Decoder>& decoder = guess == Guess::chinese ? chinese_ : western_;
  if (!decoder) decoder.emplace(std::string(name));
  text_.clear();
  decoder->decode(row, true, text_);
  return {text_, name};
}

std::string_view RowDecoder::to_utf8_if_possible(std::string_view row) {
  try {
    return to_utf8(row).text;
  } catch (const InputError&) {
    return row;
  }
}

}  // namespace make24
