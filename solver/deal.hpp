// TRANSITIONAL
#pragma once

#include "solver/puzzles/deal.hpp"
