// What the headings of a class's table say by themselves, as forms and teachers write them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "classroom/marking/class_layout.hpp"
#include "classroom/marking/question_text.hpp"

namespace make24 {

struct Heading {
  /// A column beside a question may hold arithmetic without being its answer.
  enum class Aside : std::uint8_t {
    no,
    perhaps,  ///< `Q1 key`, but also `Q1. Type the correct answer`
    surely,   ///< `How did you find it?`
  };

  QuestionText text;
  /// Nothing if its words do not tell, as for every question of a form.
  std::optional<ColumnRole> role;
  Aside aside = Aside::no;
  bool is_name_part = false;      ///< `First name`
  bool is_pupils_answer = false;  ///< `Your answer`, beside which `Answer` is the key

  /// `Q2` or `2.`. The number of `2. Was it fun?` is only its place in the form.
  [[nodiscard]] std::optional<unsigned> number() const {
    return text.says_question || text.wording.empty() ? text.number : std::nullopt;
  }
};

Heading read_heading(std::string_view name, const ReadOptions& read, bool numbered = false);

/// With what a service's other headings say about each.
std::vector<Heading> read_headings(std::span<const std::string_view> names,
                                   const ReadOptions& read);

/// Whether these are a class's headings, and not a title, a row or the names of a data set. Unless
/// the options ask for a class, only a form's are.
bool is_class_header(std::span<const std::string_view> names, const MarkingOptions& marking,
                     const ReadOptions& read);

}  // namespace make24
