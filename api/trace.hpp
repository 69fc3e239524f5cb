// The job of going through one answer step by step. It is asked for as api/check.hpp's job is.
#pragma once

#include <string_view>

#include "api/check.hpp"
#include "api/wording/trace_fields.hpp"
#include "verify/review.hpp"

namespace make24 {

struct Trace {
  Judgement judgement;  ///< of the whole answer
  Review review;        ///< `fields_of` words its steps
};

/// `answer` must outlive the result.
Trace run_trace(const CheckJob& job, std::string_view answer);

}  // namespace make24
