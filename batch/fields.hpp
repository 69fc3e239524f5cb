// The fields that are wanted from each row, and the names under which they are looked for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rules.hpp"
#include "support/text/ascii.hpp"

namespace make24 {

enum class Format : std::uint8_t { automatic, text, csv, tsv, jsonl, json };
inline constexpr auto kFormatNames =
    std::to_array<std::string_view>({"auto", "text", "csv", "tsv", "jsonl", "json"});

/// How the cells of a table write two and a half.
enum class DecimalMark : std::uint8_t { automatic, point, comma };
inline constexpr auto kDecimalMarkNames =
    std::to_array<std::string_view>({"auto", "point", "comma"});

struct ReadOptions {
  Format format = Format::automatic;
  DecimalMark decimal_mark = DecimalMark::automatic;
  std::string encoding;       ///< empty to tell it from the file
  std::optional<Hand> cards;  ///< for rows that have none
  Rational target = 24;       ///< for rows that have none
  bool with_answers = true;   ///< false for a file of puzzles
  // Each is a name or a dotted path. The first three are empty for the usual names.
  std::string cards_field;
  std::string target_field;
  std::string answer_field;
  std::vector<std::string> other_fields;
};

/// Fields are numbered: these four, and then `ReadOptions::other_fields`.
enum FieldIndex : std::uint8_t { kCards, kTarget, kAnswer, kId, kOtherFields };

/// What a row holds in one field.
struct Value {
  enum Kind : std::uint8_t { missing, cell, json } kind = missing;
  std::string_view raw;  ///< for JSON, as it is written

  [[nodiscard]] bool is_json_string() const { return kind == json && raw.starts_with('"'); }
  /// A JSON string loses its quotes and escapes, and `null` is empty.
  std::string_view text(std::string& storage) const;
};

class FieldNames {
 public:
  /// `options` must outlive this.
  explicit FieldNames(const ReadOptions& options);

  struct Name {
    std::string_view key;
    std::string_view rest;  ///< of a dotted path, to be followed inside the value
    std::size_t field;
    bool chosen;  ///< by the user, so that the very same spelling beats another letter case
  };

  [[nodiscard]] std::size_t field_count() const { return field_count_; }

  /// Calls `use` with each name that `key` matches.
  template <typename Use>
  void match(std::string_view key, const Use& use) const {
    if (key.empty()) return;
    for (const Name& name : buckets_[bucket_of(key)]) {
      if (key == name.key || equal_ignoring_case(key, name.key)) use(name);
    }
  }

 private:
  static constexpr std::size_t kBuckets = 32;
  /// Keeps the usual names apart, whatever their case.
  static std::size_t bucket_of(std::string_view key) {
    return (key.size() * 5 + static_cast<unsigned char>(key[0])) % kBuckets;
  }
  void add(std::size_t field, std::string_view path, std::span<const std::string_view> usual);

  std::array<std::vector<Name>, kBuckets> buckets_;
  std::size_t field_count_;
};

/// Settles which of a row's keys, or a table's columns, holds one field.
class FieldChoice {
 public:
  /// Returns whether `key` is the best so far.
  bool offer(std::string_view key, const FieldNames::Name& name) {
    const int rank = name.chosen && key == name.key ? 2 : 1;
    if (rank == rank_) rival_ = key;
    if (rank <= rank_) return false;
    *this = {};
    key_ = key;
    rank_ = rank;
    return true;
  }

  [[nodiscard]] bool found() const { return rank_ > 0; }
  [[nodiscard]] bool ambiguous() const { return !rival_.empty(); }
  /// Asks which of the two is meant.
  [[nodiscard]] std::string question(FieldIndex field) const;

 private:
  std::string_view key_;
  std::string_view rival_;
  int rank_ = 0;
};

/// Says that none of `keys` is the field, and how to name it. `noun` is `field` or `column`.
std::string describe_missing(FieldIndex field, const ReadOptions& options, std::string_view noun,
                             std::span<const std::string> keys);

/// `'id', 'name', 'score'`, cut short if there are many.
std::string list_keys(std::span<const std::string> keys);
inline constexpr std::size_t kMostKeysListed = 12;

}  // namespace make24
