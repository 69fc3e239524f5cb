#include "repl/terminal/draw_cards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "repl/terminal/display_width.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMargin = 2;
constexpr std::size_t kCardWidth = 5;
constexpr auto kRankNames = std::to_array<std::string_view>(
    {"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"});
/// Black and red by turns.
constexpr auto kSuits = std::to_array<std::string_view>({"♠", "♥", "♣", "♦"});

struct Frame {
  std::string_view top_left, top_right, bottom_left, bottom_right, across, down;
};
constexpr Frame kRoundFrame{"╭", "╮", "╰", "╯", "─", "│"};
constexpr Frame kAsciiFrame{"+", "+", "+", "+", "-", "|"};

/// Lines of one width, which is kept beside them because colours take no columns.
struct Block {
  std::vector<std::string> lines;
  std::size_t width;
};

Block framed(const Block& inside, const Terminal& terminal) {
  const Frame& frame = terminal.unicode ? kRoundFrame : kAsciiFrame;
  std::string edge;
  for (std::size_t i = 0; i < inside.width; ++i) edge += frame.across;
  Block block{{fmt::format("{}{}{}", frame.top_left, edge, frame.top_right)}, inside.width + 2};
  for (const std::string& line : inside.lines) {
    block.lines.push_back(fmt::format("{0}{1}{0}", frame.down, line));
  }
  block.lines.push_back(fmt::format("{}{}{}", frame.bottom_left, edge, frame.bottom_right));
  return block;
}

/// The lower corner has the value, so nobody need remember what a queen is worth.
Block playing_card(Rank rank, std::size_t suit, const Terminal& terminal) {
  const Colour colour = suit % 2 == 1 ? Colour::red : Colour::bold;
  return framed(
      {{terminal.paint(colour, fmt::format("{:<5}", kRankNames[rank])),
        terminal.paint(colour, fmt::format("  {}  ", terminal.unicode ? kSuits[suit] : " ")),
        terminal.paint(colour, fmt::format("{:>5}", rank))},
       kCardWidth},
      terminal);
}

Block tile(const Rational& value, const Terminal& terminal) {
  const std::string text = fmt::format(" {} ", brief(value));
  return framed({{terminal.paint(Colour::bold, text)}, text.size()}, terminal);
}

std::string lay_out(std::vector<Block> blocks, const Rational& target, const Terminal& terminal) {
  const std::size_t height = blocks.front().lines.size();
  const std::string goal = fmt::format("{} {}", terminal.unicode ? "→" : "->", brief(target));
  blocks.push_back({std::vector<std::string>(height), display_width(goal)});
  blocks.back().lines[height / 2] = terminal.paint(Colour::bold, goal);

  std::string out;
  for (auto next = blocks.begin(); next != blocks.end();) {
    std::vector<std::string> row(height);
    for (std::size_t used = 0; next != blocks.end(); ++next) {
      const std::size_t gap = used == 0 ? kMargin : 1;
      if (used > 0 && used + gap + next->width > terminal.width) break;
      used += gap + next->width;
      for (std::size_t i = 0; i < height; ++i) {
        if (!next->lines[i].empty()) row[i].append(gap, ' ').append(next->lines[i]);
      }
    }
    for (const std::string& line : row) {
      if (!line.empty()) out.append(line).append("\n");
    }
  }
  return out;
}

}  // namespace

std::string draw_cards(const Puzzle& puzzle, const Terminal& terminal) {
  const Hand& cards = puzzle.cards;
  if (std::ranges::any_of(cards, [](Card card) {
        return !card.is_whole() || card < 1 || card >= kRankNames.size();
      })) {
    return draw_tiles(std::vector<Rational>(cards.begin(), cards.end()), puzzle.target, terminal);
  }
  std::vector<Block> blocks;
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    // Suits are for show. Cards of one rank get different ones, as in a real deck.
    const std::size_t suit =
        (card->rank() + std::count(cards.begin(), card, *card)) % kSuits.size();
    blocks.push_back(playing_card(card->rank(), suit, terminal));
  }
  return lay_out(std::move(blocks), puzzle.target, terminal);
}

std::string draw_tiles(std::span<const Rational> values, const Rational& target,
                       const Terminal& terminal) {
  std::vector<Block> blocks;
  for (const Rational& value : values) blocks.push_back(tile(value, terminal));
  return lay_out(std::move(blocks), target, terminal);
}

}  // namespace make24
