// Telling a model's response from the prompt before it, which may hold an example of an answer.
#pragma once

#include <array>
#include <string_view>

namespace make24 {

/// What chat templates write to open the model's turn.
inline constexpr auto kTurnMarkers = std::to_array<std::string_view>(
    {"Assistant:", "\nassistant\n", "<|im_start|>assistant", "<|start_header_id|>assistant",
     "<|assistant|>", "<｜Assistant｜>", "<start_of_turn>model", "[/INST]"});

/// What follows the last turn marker, or all of a text that has none. The last, because a prompt
/// may hold worked examples as earlier turns.
constexpr std::string_view response_in(std::string_view text) {
  const std::size_t whole = text.size();
  for (const std::string_view marker : kTurnMarkers) {
    for (std::size_t at = 0; (at = text.find(marker)) != std::string_view::npos;) {
      text.remove_prefix(at + marker.size());
    }
  }
  // A prompt may end by opening the reasoning. If the model never closes it, the response must
  // score as it would without the prompt.
  constexpr std::string_view kThink = "<think>";
  if (text.size() < whole && text.find("</think>") == std::string_view::npos) {
    if (const std::size_t at = text.find(kThink); at != std::string_view::npos) {
      text.remove_prefix(at + kThink.size());
    }
  }
  return text;
}

}  // namespace make24
