// Where to cut a long text, so that only its end need be read.
#pragma once

#include "verify/extract/search.hpp"

namespace make24::prose {

/// With no landmark, this much of the end is read first, and four times as much while that is too
/// little.
inline constexpr std::size_t kFirstWindow = 64;

/// The start of the sentence or line at `at`, or of the first of the lines that run on into it.
std::uint32_t start_of_statement(Text text, Span part, std::size_t at);

/// `part` without the copies of a few lines of words that a looping model wrote until it was cut
/// off. Each of those lines stays once, and the last whole line stays last.
Span without_loop(Text text, Span part);

}  // namespace make24::prose
