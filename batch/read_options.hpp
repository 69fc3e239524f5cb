// How to read the rows of a file.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/rules/game.hpp"
#include "grammar/parse.hpp"

namespace make24 {

enum class FileFormat : std::uint8_t { automatic, text, csv, tsv, jsonl, json };
inline constexpr auto kFileFormatNames =
    std::to_array<std::string_view>({"auto", "text", "csv", "tsv", "jsonl", "json"});

/// How the cells of a table write two and a half.
enum class DecimalMark : std::uint8_t { automatic, point, comma };
inline constexpr auto kDecimalMarkNames =
    std::to_array<std::string_view>({"auto", "point", "comma"});

/// Who chose the target of the rows that have none.
enum class TargetOrigin : std::uint8_t { nobody, option, hand };

/// As a key, the place of a row in its file, from 0.
inline constexpr std::string_view kRowPosition = "@row";

struct ReadOptions {
  FileFormat format = FileFormat::automatic;
  DecimalMark decimal_mark = DecimalMark::automatic;
  char delimiter = 0;                ///< 0 to tell it from the header
  std::string encoding;              ///< empty for UTF-8, or what a byte order mark says
  std::optional<Hand> cards;         ///< for rows that have none
  bool cards_are_a_rule = false;     ///< as in four fours
  Rational target = kClassicTarget;  ///< for rows that have none
  TargetOrigin target_origin = TargetOrigin::nobody;
  Game game;                 ///< the rules, how a hand is written, and what is easy or hard
  bool with_answers = true;  ///< false for a file of puzzles
  // Each is a name or a dotted path. The first three are empty for the usual names.
  std::string cards_field;
  std::string target_field;
  std::string answer_field;
  std::vector<std::string> other_fields;
  bool needs_every_field = false;  ///< so a reader of columns may leave none out
  std::string rows_path;           ///< where the rows lie in a JSON document
  std::string puzzle_field;        ///< in place of `cards_field`
  std::string puzzle_pattern;
  std::string answer_pattern;
  bool filters_are_groups = false;  ///< so a harness's rows count under each of its filters
  /// For `Make 24 from 4 and 6`, or null. It works as `read_cards` does.
  bool (*read_words)(std::string_view text, const ReadOptions& options, Puzzle& puzzle) = nullptr;
  /// Says yes to a header whose rows are for another reader, whatever fields it lacks. Or empty.
  std::function<bool(std::span<const std::string_view>)> accepts_header;
  // Each row gets the fields of the row in another file that has the same key.
  std::string join_path;
  std::string key_field;
  std::string partner_key_field;
  bool is_partner = false;  ///< this is that other file

  [[nodiscard]] const std::string& cards_path() const {
    return puzzle_field.empty() ? cards_field : puzzle_field;
  }
};

}  // namespace make24
