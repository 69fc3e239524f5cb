// Hints and lists of solutions as replies. Each sets `shown` to the answer that it gives away.
#pragma once

#include "api/request.hpp"
#include "game/coach.hpp"
#include "repl/reply.hpp"

namespace make24 {

/// Programs count on three hints, so with `whole_stage` all those that teach come as one.
Reply give_hint(Coach& coach, const Board& board, PrintOptions printing, const Limits& limits,
                bool whole_stage, Tree& shown);

Reply list_solutions(const Board& board, std::size_t most, const Request& request,
                     const Limits& limits, Tree& shown);

}  // namespace make24
