// make24 dataset
#include "api/files/datasets/dataset.hpp"

#include "api/files/datasets/wording.hpp"
#include "cli/common_options.hpp"
#include "cli/excluded_puzzles.hpp"
#include "cli/verify_options.hpp"

namespace make24 {
namespace {

Exit run_dataset(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  if (!arguments.has("output")) request.given.emplace_back("output", ".");
  DatasetJob job = dataset_job(request, arguments.operands());
  job.deal.options.exclude = read_excluded_puzzles(arguments, request, job.hold_out);
  arguments.say_notes(request);
  const Dataset dataset =
      watched(request, [&](const Limits& limits, Watch&) { return run(job, limits); });
  remark_on(output, dataset.shortfall, request.voice);
  if (dataset.shortfall) return Exit::undecided;
  arguments.note({DatasetRemark::written, dataset.paths, job.deal.options.seed});
  return Exit::yes;
}

}  // namespace

Command dataset_command() {
  return {"dataset",
          "NAME=ROWS...",
          {"Write a data set whose splits share nothing", "生成各部分互不重叠的数据集"},
          {"rules", "seed", "hold-out", "template", "layout", "output", "parquet"},
          {{kOwnOptions, dataset_options()},
           {{"Dealing", "出题"},
            {option_named("seed"), option_named("level"), option_named("large"),
             option_named("unsolvable"), option_named("any"), option_named("order"),
             option_named("steps").with_help(
                 {"Give each row the steps of its solution", "每行附上解的步骤"}),
             Option{"exclude",
                    "FILE",
                    {"Hold out this file's puzzles too. It may be given again",
                     "也不与这个文件里的题重叠。可以多次给出"}}
                 .repeatable()}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 dataset train=20000 test=1000 --rules tinyzero --seed 1",
            {"train.jsonl and test.jsonl, with no hand in both",
             "train.jsonl 和 test.jsonl，两者没有相同的手牌"}},
           {"make24 dataset train=1000 test=200 --layout trl --output chats",
            {"The 24 game, with each prompt as a chat", "24 点，提示词写成对话"}}},
          run_dataset};
}

}  // namespace make24
