// TRANSITIONAL
#pragma once

#include "solver/listing/distinct.hpp"
