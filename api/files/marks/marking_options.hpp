// The options for marking a class, by name.
#pragma once

#include <span>

#include "api/request.hpp"
#include "batch/read_options.hpp"
#include "classroom/marking/marking_options.hpp"

namespace make24 {

std::span<const Option> marking_options();

/// Other names in `given` are passed over. Throws InputError for a bad value.
MarkingOptions read_marking_options(const NamedOptions& given, const ReadOptions& read);

}  // namespace make24
