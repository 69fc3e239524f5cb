// The names that files give to their fields. Letter case does not count, nor does `_` against a
// space, nor a colon at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

enum class Role : std::uint8_t {
  cards,
  target,
  answer,
  puzzle_text,
  prompt,
  reasoning,
  stop_reason
};

/// Of the names that a row has for one role, the first in this order counts.
enum class Standing : std::uint8_t {
  preferred,  ///< `Your answer`, beside which `Answer` is the key
  usual,
  spare,  ///< `num` or `goal`, which may also mean something else
  last,   ///< `Question` or `Solution`, which do in a data set
};

/// `list` has a `|` between its items.
bool is_listed(std::string_view list, std::string_view item);

/// Nothing if it is no name for that role.
std::optional<Standing> standing_of(Role role, std::string_view name);
bool is_usual_name(Role role, std::string_view name);

/// `answer` or `output`, where data sets also keep their own solution.
bool may_name_reference(std::string_view name);
/// `prediction` or `generated_text`, but not `expected_output`.
bool names_model_output(std::string_view name);
/// `question` or `system_prompt`.
bool names_prompt(std::string_view name);
/// `solution` or `reasoning`, which may be a data set's working or a model's whole reply.
bool names_working(std::string_view name);
/// `system_prompt` or `gold_answer`, whose arithmetic is not the answer to be judged.
bool explains_arithmetic(std::string_view name);
/// `answer` or `ground_truth`, where data sets of sums keep the number to be made.
bool names_result(std::string_view name);
/// Whether a table's first column is likely to number its rows.
bool names_index(std::string_view name);

/// The 2 of `card2`, `Card 2` or `card_2`, where `stem` is `card`.
std::optional<unsigned> number_after(std::string_view stem, std::string_view name);

inline constexpr std::size_t kMostNamesListed = 12;
/// For a message, cut short if there are many.
std::vector<std::string> quoted_names(std::span<const std::string> names);

}  // namespace make24
