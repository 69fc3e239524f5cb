#ifdef MAKE24_INCLUDES
#include "report/page_errors.hpp"
#else
// ---- The browser app
{PageError::no_method, "the core has no call named {0:quote}"},
{PageError::bad_day, "the day {0:quote} is not a date such as 2026-12-25"},
{PageError::not_in_deck, "{0:quote} is not a card of the deck, which has {1}"},
{PageError::too_many_copies, "the deck has only {1} of the card {0}"},
{PageError::map_size, "the map takes a range of up to {0} targets"},
#endif
