#pragma once

#include <string>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"

namespace make24 {

/// `8 / (1/3) = 24`, `4! = 24`. The styles that cannot write an equation are taken as plain.
std::string print_step(const Step& step, Style style = Style::plain);

}  // namespace make24
