// A puzzle played by a model, a turn at a time. An episode is plain data, so that a trainer can
// copy it or send it to another process.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/check.hpp"
#include "api/wording/json.hpp"

namespace make24 {

enum class EpisodeRemark : std::uint8_t {
  goal,
  by_steps,
  by_answers,
  impossible,
  left,
  legal,
  undone,
  nothing_to_undo,
  right,
  wrong,
};

struct Episode {
  CheckJob job;
  bool by_steps;                   ///< or else by whole answers only
  std::vector<std::string> steps;  ///< those that stand on the board
};

/// Writes `observation`, `left`, `cards` and `target`.
void write_opening(JsonObject& object, const Episode& episode, Voice voice);

/// Plays what `reply` holds. Writes `observation`, `left`, `verdict`, `over` and the new `steps`.
void write_turn(JsonObject& object, Episode episode, std::string_view reply, Voice voice);

}  // namespace make24
