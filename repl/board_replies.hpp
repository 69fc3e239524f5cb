// A board as the prompt and the game both show it and drive it.
#pragma once

#include <string_view>

#include "game/board.hpp"
#include "repl/reply.hpp"

namespace make24 {

Reply reply_to(const Turn& turn);

/// Takes back one step, or `all`. Throws InputError if it cannot.
Reply undo_on(Board& board, std::string_view how_far);

/// Says in `reply` how things stand.
void stamp(Reply& reply, const Board& board);

/// `[6 9 13]`
Message label_of(const Board& board);

}  // namespace make24
