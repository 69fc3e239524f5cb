// TRANSITIONAL
#pragma once

#include "solver/puzzles/census.hpp"
