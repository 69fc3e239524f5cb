// What only the browser app has to refuse.
#pragma once

#include <cstdint>

namespace make24 {

enum class PageError : std::uint8_t { no_method, bad_day, not_in_deck, too_many_copies, map_size };

}  // namespace make24
