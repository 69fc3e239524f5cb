#include "api/wording/scope_text.hpp"

#include "api/wording/search_remarks.hpp"

namespace make24 {

Message with_scope(Message claim, Scope scope) {
  if (scope.max_step != 0) {
    return {scope.rational_only ? SearchRemark::rational_under_bound : SearchRemark::under_bound,
            std::move(claim), print_bound(scope.max_step)};
  }
  if (scope.rational_only) return {SearchRemark::rational_only, std::move(claim)};
  return claim;
}

std::optional<Message> explain(Scope scope) {
  if (!scope.is_narrowed()) return std::nullopt;
  return with_scope(SearchRemark::all_ruled_out, scope);
}

std::string print_bound(std::int64_t max_step) {
  return max_step == kLargestStep ? "10^18" : std::to_string(max_step);
}

}  // namespace make24
