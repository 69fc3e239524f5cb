// A marked class in the shapes of marking.d.ts.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "api/files/marks/mark.hpp"

namespace make24::web {

// Each of these is a `Reading`.
std::string reading_json(const MarkResult& result, Voice voice);
std::string failure_json(const Message& why, Voice voice);

/// Its row and column in the file, which no setting changes.
std::string key_of(const ClassAnswer& answer);

struct MarkedClass {
  std::vector<ControlLabel> controls;
  Voice voice;
  JudgeOptions judging;
  Gradebook book;
  Gradebook::Grid grid;
  Gradebook::Pile pile;

  [[nodiscard]] std::string marks_json(std::size_t most_of_pile) const;
  /// Passes over the nulls.
  [[nodiscard]] std::string answers_json(std::span<const ClassAnswer* const> answers) const;

 private:
  [[nodiscard]] std::string answer_json(const ClassAnswer& answer) const;
  [[nodiscard]] std::string pupils_json() const;
  [[nodiscard]] std::string questions_json() const;
  [[nodiscard]] std::string pile_json(std::size_t most) const;
};

}  // namespace make24::web
