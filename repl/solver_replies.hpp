// Hints and lists of solutions as replies. Each sets `shown` to the answer that it gives away.
#pragma once

#include "api/request.hpp"
#include "game/coach.hpp"
#include "repl/reply.hpp"

namespace make24 {

Reply give_hint(Coach& coach, const Board& board, PrintOptions printing, const Limits& limits,
                Tree& shown);

Reply list_solutions(const Board& board, std::size_t most, const Request& request,
                     const Limits& limits, Tree& shown);

}  // namespace make24
