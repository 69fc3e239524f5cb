#include "batch/shared_faults.hpp"

#include <algorithm>
#include <array>

#include "batch/messages.hpp"

namespace make24 {
namespace {

constexpr auto kQuestionKinds =
    std::to_array<MessageKind>({FieldError::two_for_cards, FieldError::two_for_target,
                                FieldError::two_for_answer, FieldError::output_beside_answer});
/// These say the same of every row. Others tell more with each, so a few are listed.
constexpr auto kShapeKinds = std::to_array<MessageKind>(
    {FieldError::named_twice, FieldError::no_such_field, FieldError::no_cards,
     FieldError::no_cards_to_solve, FieldError::no_cards_but, FieldError::no_cards_but_prompt,
     FieldError::no_prompt, FieldError::no_answer, FieldError::no_answer_but,
     FieldError::no_cards_inside, RowError::no_hand, RowError::not_an_object, RowError::only_text});
constexpr std::uint64_t kFewRows = 10;

bool is_question(const Message& why) { return std::ranges::count(kQuestionKinds, why.kind()) > 0; }

std::uint64_t most_listed(const Message& why) {
  return is_question(why) || std::ranges::count(kShapeKinds, why.kind()) > 0 ? 1 : kFewRows;
}

}  // namespace

bool SharedFaults::is_news(const Message& why, std::uint64_t index, std::uint64_t line) {
  auto same =
      std::ranges::find(shared_, why.kind(), [](const Shared& each) { return each.why.kind(); });
  const std::uint64_t alike = same == shared_.end() ? 0 : same->count;
  if (alike != index && !is_question(why)) return true;
  if (same == shared_.end()) same = shared_.insert(same, {why, line, 0});
  return ++same->count <= most_listed(why) || !fold_;
}

void SharedFaults::take(const std::vector<RefusedRow>& rows, std::uint64_t rows_before,
                        std::string& results) {
  std::string kept;
  std::size_t from = 0;
  for (const RefusedRow& row : rows) {
    if (is_news(row.why, rows_before + row.index, row.line)) continue;
    kept.append(results, from, row.begin - from);
    from = row.end;
  }
  if (from > 0) results = kept.append(results, from);
}

std::vector<Message> SharedFaults::notes(RunNote folded) const {
  std::vector<Message> notes;
  for (const auto& [why, line, count] : shared_) {
    if (count <= most_listed(why)) continue;
    notes.push_back(fold_ ? Message(folded, count - most_listed(why), line)
                          : Message(RunNote::rows_share_fault, count, line, why));
  }
  return notes;
}

bool SharedFaults::has(MessageKind kind) const {
  return std::ranges::any_of(shared_, [&](const Shared& each) { return each.why.kind() == kind; });
}

}  // namespace make24
