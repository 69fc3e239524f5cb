// An expression taken apart into its steps.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "verify/read_step.hpp"

namespace make24 {

/// Gives the step's result, or nothing to stop. `root` is the step's last node in the expression,
/// and `span` is all of its text.
using OperationVisitor =
    std::function<std::optional<Rational>(const StepReading& step, Tree::Index root, Span span)>;

/// Visits each operation in the order of evaluation, as a step of one or two operands. A sign is no
/// step: it goes with the operation that it stands before, or else with the one that uses it.
void each_operation(const StepReading& expression, std::string_view text,
                    const OperationVisitor& visit);

}  // namespace make24
