// The language in which the program speaks.
#pragma once

#include <string>
#include <vector>

#include "api/wording/say.hpp"

namespace make24 {

/// `--lang`, else MAKE24_LANG, else the locale if the output is a terminal, so that scripts keep
/// their English. The flag may stand anywhere, and is taken out of `words`. Throws InputError.
Language choose_language(std::vector<std::string>& words);

}  // namespace make24
