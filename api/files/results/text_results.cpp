#include <utility>

#include "api/files/marks/marks_wording.hpp"
#include "api/files/results/wording.hpp"
#include "api/files/results/writers.hpp"
#include "api/wording/explain.hpp"
#include "api/wording/trace_fields.hpp"
#include "api/wording/working_fields.hpp"
#include "classroom/marking/class_table.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestAnswerShown = 80;

class TextResults final : public ResultWriter {
 public:
  explicit TextResults(WriterOptions options) : options_(std::move(options)) {}

  void row(std::string& out, const RowResult& result) const override {
    const Judgement& judgement = result.judgement;
    const bool miscalculates = result.working != nullptr && result.working->count_false() > 0;
    const bool notable =
        options_.audit ? result.disagrees().value_or(false) : !judgement.correct() || miscalculates;
    if (!notable && !options_.all && judgement.verdict != Verdict::bad_row) return;

    const std::optional<PupilsAnswer> in_class = pupils_answer(result);
    // Those that could not be read are listed last, and blank ones only counted.
    if (in_class && in_class->mark != Mark::wrong && !options_.audit &&
        (in_class->mark == Mark::unread || !options_.all)) {
      return;
    }

    const std::string& painted =
        options_.painted_verdicts[static_cast<std::size_t>(judgement.verdict)];
    append_place(out, result.file, result.sheet, result.line);
    out.append(": ").append(painted.empty() ? name_of(judgement.verdict) : painted).append(": ");
    append_message(out, explain(judgement), options_.voice);
    append_details(out, result);
    if (result.review != nullptr)
      append_trace_text(out, *result.review, judgement.target, options_.voice);
    if (result.working != nullptr && judgement.verdict != Verdict::bad_row)
      append_working_text(out, *result.working, options_.voice);
  }

 private:
  void append_details(std::string& out, const RowResult& result) const {
    bool first = true;
    const auto add = [&](const Message& detail) {
      append_message(out += std::exchange(first, false) ? "  [" : ", ", detail, options_.voice);
    };
    if (const std::optional<PupilsAnswer> in_class = pupils_answer(result)) {
      add({Phrase::verbatim, abbreviate(in_class->pupil)});
      add({MarksText::question, in_class->question});
    } else if (result.sample > 0) {
      add({ResultDetail::sample, result.sample});
    }
    if (result.label) {
      add(*result.label ? ResultDetail::labelled_correct : ResultDetail::labelled_wrong);
    }
    std::string storage;
    for (std::size_t i = 0; i < result.kept.size(); ++i) {
      add({ResultDetail::kept, options_.keep[i], result.kept[i].text(storage)});
    }
    if (const std::string& answer = result.judgement.answer; !answer.empty()) {
      add({ResultDetail::answer, abbreviate(answer, kLongestAnswerShown)});
    }
    out += first ? "\n" : "]\n";
  }

  WriterOptions options_;
};

}  // namespace

std::unique_ptr<ResultWriter> text_results(WriterOptions options) {
  return std::make_unique<TextResults>(std::move(options));
}

}  // namespace make24
