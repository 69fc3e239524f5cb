// A marked class in the shapes of marking.d.ts.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "api/wording/say.hpp"
#include "classroom/marking/gradebook.hpp"

namespace make24::web {

struct MarkedClass {
  Voice voice;
  JudgeOptions judging;
  Gradebook* book = nullptr;
  Gradebook::Grid grid;
  Gradebook::Pile pile;

  [[nodiscard]] std::string key_of(const ClassAnswer& answer) const;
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
