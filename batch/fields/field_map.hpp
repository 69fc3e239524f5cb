// Which of a record's names hold the fields that are wanted.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/fields/record.hpp"
#include "batch/read_options.hpp"
#include "support/text/message.hpp"

namespace make24 {

/// Fields are numbered: these four, and then `ReadOptions::other_fields`.
enum FieldIndex : std::uint8_t { kCards, kTarget, kAnswer, kId, kOtherFields };

inline constexpr std::size_t kMostNamesListed = 12;
/// For a message, cut short if there are many.
std::vector<std::string> quoted_names(std::span<const std::string> names);

/// Rows mostly have the same names, so a map is made once and serves until they change.
class FieldMap {
 public:
  struct Candidate {
    std::size_t column;
    std::string_view rest;  ///< of a dotted path, to be followed inside the value
    int rank;               ///< the highest that a row has wins, and a tie is a question
    std::string path;       ///< as the file spells its start
  };

  /// `options` must outlive this.
  explicit FieldMap(const ReadOptions& options);
  FieldMap(const FieldMap&) = delete;
  FieldMap& operator=(const FieldMap&) = delete;

  /// `card1`, `card2`, ... are a hand too. Outside a table, they are only where nothing else is.
  void assign(std::span<const std::string_view> names, bool table);
  [[nodiscard]] bool is_for(std::span<const std::string_view> names) const;

  [[nodiscard]] std::size_t field_count() const { return candidates_.size(); }
  /// The best first.
  [[nodiscard]] std::span<const Candidate> candidates(std::size_t field) const {
    return candidates_[field];
  }
  [[nodiscard]] std::span<const std::size_t> card_columns() const { return card_columns_; }
  /// Where the answer's field was not chosen: those with the name of a model's output.
  [[nodiscard]] std::span<const std::size_t> output_columns() const { return output_columns_; }
  [[nodiscard]] const std::string& name(std::size_t column) const { return names_[column]; }
  [[nodiscard]] bool has(std::size_t field) const {
    return !candidates_[field].empty() || (field == kCards && !card_columns_.empty());
  }

  /// Whether a row without the field cannot be judged.
  [[nodiscard]] bool needs(FieldIndex field) const;
  /// Asks which of two is meant.
  [[nodiscard]] Message question(FieldIndex field, const Candidate& one,
                                 const Candidate& other) const;
  /// Says which names there are, and how to name the field.
  [[nodiscard]] Message absence(FieldIndex field, const Record& record = {}) const;
  /// Why a table with these names as its header cannot be read, if it cannot.
  [[nodiscard]] std::optional<Message> header_problem() const;

 private:
  struct Wanted {
    std::string_view name;
    std::string_view rest;
    std::size_t field;
    int rank;
    bool chosen;  ///< by the user, so that the very same spelling beats another letter case
  };
  void want(std::size_t field, std::string_view path, std::span<const std::string_view> usual);
  void want_path(std::size_t field, std::string_view path, int rank);
  void find_card_columns();
  [[nodiscard]] bool has_key() const;
  [[nodiscard]] const std::string& chosen_path(FieldIndex field) const;

  const ReadOptions& options_;
  std::string target_beside_cards_;
  std::vector<Wanted> wanted_;
  std::vector<std::string> names_;
  std::vector<std::vector<Candidate>> candidates_;
  std::vector<std::size_t> card_columns_;
  std::vector<std::size_t> output_columns_;
};

}  // namespace make24
