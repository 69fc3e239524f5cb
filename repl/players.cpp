#include "repl/players.hpp"

#include <algorithm>

#include "api/wording/prompt_remarks.hpp"
#include "grammar/parse.hpp"
#include "repl/terminal/display_width.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/words.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestName = 24;

/// `A` is an ace in `A + 3` always, and in `A (13 + 11)` if the cards then fit.
bool starts_with_card(std::string_view line, std::string_view rest, const Board& board) {
  if (parse_equation(line).error) return false;
  return !rest.starts_with('(') ||
         judge(line, board.puzzle(), board.rules()).verdict > Verdict::wrong_cards;
}

}  // namespace

std::vector<std::string> read_players(std::string_view text) {
  std::vector<std::string> players;
  for (const std::string_view name : split_at_commas(text)) {
    if (name.empty() || display_width(name) > kLongestName || printable(name) != name ||
        name.find(':') != std::string_view::npos) {
      throw InputError(PromptError::bad_name, kLongestName, name);
    }
    if (find_player(players, name)) throw InputError(PromptError::same_name, name);
    players.emplace_back(name);
  }
  return players;
}

std::optional<std::size_t> find_player(std::span<const std::string> players,
                                       std::string_view name) {
  const auto found = std::ranges::find(players, lower_case(trim(name)), lower_case);
  if (found == players.end()) return std::nullopt;
  return found - players.begin();
}

std::optional<std::size_t> take_name(std::span<const std::string> players, std::string_view& line,
                                     const Board& board) {
  for (const std::string_view separator : {":", "：", " "}) {
    const std::size_t end = line.find(separator);
    if (end == std::string_view::npos) continue;
    const std::optional<std::size_t> player = find_player(players, line.substr(0, end));
    const std::string_view rest = trim(line.substr(end + separator.size()));
    if (!player || (separator == " " && starts_with_card(line, rest, board))) continue;
    line = rest;
    return player;
  }
  return players.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
}

}  // namespace make24
