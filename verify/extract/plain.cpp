#include "verify/extract/plain.hpp"

#include <array>

namespace make24::prose {
namespace {

/// The states of a machine that takes operands and operators in turn, with at most one `=`.
enum PlainState : std::uint8_t {
  refused,
  wants_first,
  in_first,
  after_first,
  wants_operand,
  in_number,
  after_operand,
  wants_result,
  in_result,
  kPlainStates
};

constexpr auto kPlainMoves = [] {
  std::array<std::array<PlainState, 256>, kPlainStates> moves{};
  const auto on = [&](PlainState from, Text bytes, PlainState to) {
    for (const char byte : bytes) moves[from][static_cast<unsigned char>(byte)] = to;
  };
  constexpr Text kDigits = "0123456789";
  on(wants_first, "(", wants_first);
  on(wants_first, kDigits, in_first);
  on(in_first, kDigits, in_first);
  on(wants_operand, "( ", wants_operand);
  on(wants_operand, kDigits, in_number);
  on(in_number, kDigits, in_number);
  on(wants_result, " ", wants_result);
  on(wants_result, kDigits, in_result);
  on(in_result, kDigits, in_result);
  for (const PlainState from : {in_first, after_first}) {
    on(from, " ", after_first);
    on(from, "+-*/", wants_operand);
  }
  for (const PlainState from : {in_number, after_operand}) {
    on(from, ") ", after_operand);
    on(from, "+-*/", wants_operand);
    on(from, "=", wants_result);
  }
  return moves;
}();

}  // namespace

bool is_plain_calculation(Text text) {
  PlainState state = wants_first;
  for (const char byte : text) {
    state = kPlainMoves[state][static_cast<unsigned char>(byte)];
    if (state == refused) return false;
  }
  return state == in_number || state == after_operand || state == in_result;
}

}  // namespace make24::prose
