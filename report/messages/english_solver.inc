#ifdef MAKE24_INCLUDES
#include "support/work/limits.hpp"
#else
// ---- Searching
{Stop::none, "finished"},
{Stop::interrupted, "interrupted"},
{Stop::timeout, "the time limit was reached"},
{Stop::memory, "the memory limit was reached"},
{Stop::effort, "the search limit was reached"},
#endif
