// make24 overlap
#include "api/files/datasets/overlap.hpp"

#include "batch/bytes/output_file.hpp"
#include "cli/common_options.hpp"
#include "cli/verify_options.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

Exit run_overlap(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const std::vector<std::string>& paths = arguments.operands();
  if (paths.size() < 2) throw InputError(DatasetRemark::needs_two_files);
  refuse_output_to_input(paths);
  std::vector<AnswerFile> train;
  for (const std::string& path : std::span(paths).first(paths.size() - 1))
    train.push_back(AnswerFile::at(path));
  const OverlapJob job = overlap_job(request, std::move(train), {AnswerFile::at(paths.back())});

  const bool json = arguments.has("json");
  const OverlapTotals totals = run(job, request.limits(), [&](const Leak& leak) {
    if (json) return write_json_line(output, leak, request);
    output.line(
        say({DatasetRemark::given_away, leak.place.file, leak.place.line, print_puzzle(leak.puzzle),
             job.by, leak.train_place.file, leak.train_place.line},
            request.voice));
  });
  for (const Message& note : totals.notes) remark_on(output, note, request.voice);
  remark_on(output, totals.shortfall, request.voice);
  if (totals.shortfall) return Exit::undecided;
  const Message summary{DatasetRemark::overlap, totals.leaks, totals.test_rows, job.by,
                        totals.train_rows};
  json ? remark_on(output, summary, request.voice) : output.line(say(summary, request.voice));
  return totals.leaks == 0 ? Exit::yes : Exit::no;
}

}  // namespace

Command overlap_command() {
  return {"overlap",
          "TRAIN... TEST",
          {"List the test rows that a training set gives away", "列出被训练集泄露的测试题"},
          {"by", "json", "cards-field", "target-field"},
          {{kOwnOptions, {kOverlapByOption, kJsonOption}}, puzzle_file_group(), rule_group()},
          {{"make24 overlap train.jsonl test.jsonl",
            {"The test rows whose hand was trained on", "手牌在训练集里出现过的测试题"}},
           {"make24 overlap train.jsonl test.jsonl --by puzzle",
            {"Only those whose target is the same too", "只列出目标也相同的"}}},
          run_overlap};
}

}  // namespace make24
