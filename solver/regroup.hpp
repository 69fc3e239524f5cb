// TRANSITIONAL
#pragma once

#include "solver/listing/regroup.hpp"
