// From a class's table and its layout to a gradebook, whose answers have yet to be judged.
#pragma once

#include <vector>

#include "classroom/marking/class_layout.hpp"
#include "classroom/marking/gradebook.hpp"

namespace make24 {

/// The layout must be settled. `hook` may stop the dealing of a worksheet.
Gradebook read_gradebook(const ClassFile& file, const ClassLayout& layout,
                         const MarkingOptions& marking, const ReadOptions& read, const Hook& hook);

}  // namespace make24
