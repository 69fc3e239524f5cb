// The prompts of a data set, and the sentences about data sets.

#include "api/files/datasets/wording.hpp"
#include "api/wording/messages/catalogue.hpp"
#include "solver/puzzles/splits.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kDatasetsSentences[] = {
    // ---- Prompts
    {PromptText::answer, "Make {{target} from the numbers {{cards}. {{rules} Give the expression inside <answer> </answer> tags.",
     "用 {{cards} 这几个数算出 {{target}。{{rules}请把算式写在 <answer> </answer> 标签里。"},
    {PromptText::think, "Make {{target} from the numbers {{cards}. {{rules} Reason inside <think> </think> tags, and then give the expression inside <answer> </answer> tags.",
     "用 {{cards} 这几个数算出 {{target}。{{rules}请先在 <think> </think> 标签里推理，再把算式写在 <answer> </answer> 标签里。"},
    {PromptText::base, "User: {0}\nAssistant: <think>", "User: {0}\nAssistant: <think>"},
    {PromptText::may_be_unsolvable, "If there is no way, the answer is \"no solution\".", "如果算不出来，答案就是“无解”。"},

    // ---- Dealing the splits
    {SplitRefusal::too_few, "the splits need {0:count} different {0?puzzle|puzzles}, and only {1:count} of this kind {1?exists|exist}; ask for fewer, or widen the rules",
     "各部分共需 {0:count} 道不同的题，而这类题只有 {1:count} 道；请减少题数，或放宽规则"},
    {SplitRefusal::too_few_of_size, "even sizes need {0:count} different {0?puzzle|puzzles} of {2} {2?card|cards}, and only {1:count} of this kind {1?exists|exist}; ask for fewer, or change {--size}",
     "各种张数的题一样多，就需要 {0:count} 道不同的 {2} 张牌的题，而这类题只有 {1:count} 道；请减少题数，或修改 {--size}"},
    {SplitRefusal::too_few_apart, "{1:count} puzzles exist, but only {2:count} of the {0:count} needed could be dealt with the splits kept apart; ask for fewer, or use {--hold-out=puzzle}",
     "共有 {1:count} 道题，但要让各部分互不重叠，所需的 {0:count} 道只能出 {2:count} 道；请减少题数，或使用 {--hold-out=puzzle}"},
    {SplitRefusal::one_target, "{--hold-out=target} needs a range of {--targets}", "{--hold-out=target} 需要用 {--targets} 给出目标的范围"},
    {HoldOut::hand, "hand", "手牌"},
    {HoldOut::target, "target", "目标"},
    {HoldOut::puzzle, "puzzle", "题目"},

    // ---- The commands
    {DatasetRemark::no_splits, "name each split with its number of rows, such as train=20000 test=1000",
     "请给出各部分的名称和行数，例如 train=20000 test=1000"},
    {DatasetRemark::bad_split, "{0:quote} is not a split such as train=20000: a name of letters, digits, - and _, and a count from 1 to {1:count}",
     "{0:quote} 不是 train=20000 这样的写法：名称由字母、数字、- 和 _ 组成，行数从 1 到 {1:count}"},
    {DatasetRemark::split_twice, "two splits are named {0:quote}", "有两个部分都叫 {0:quote}"},
    {DatasetRemark::bad_template, "{--template} must be a text with {{cards} in it, or {1:or}; not {0:quote}",
     "{--template} 必须是含有 {{cards} 的文本，或是 {1:or}，而不是 {0:quote}"},
    {DatasetRemark::template_lacks_target, "{--template} needs {{target} in it, since these puzzles have different targets",
     "这些题的目标各不相同，所以 {--template} 中必须有 {{target}"},
    {DatasetRemark::no_parquet, "to write Parquet, install make24[parquet] with pip, and use that package or its command",
     "要写出 Parquet，请用 pip 安装 make24[parquet]，并使用该软件包或它附带的命令"},
    {DatasetRemark::file_exists, "{0} exists, and a data set is never replaced; remove it, or choose another {--output}",
     "{0} 已存在，数据集不会被覆盖；请先删除它，或换一个 {--output}"},
    {DatasetRemark::written, "wrote {0:and}, with seed {1}", "已写入 {0:and}，种子为 {1}"},
    {DatasetRemark::needs_two_files, "give the training set and then the test set, such as train.jsonl test.jsonl",
     "请先给出训练集，再给出测试集，例如 train.jsonl test.jsonl"},
    {DatasetRemark::given_away, "{0}:{1}: {2} has the {3} of {4}:{5}", "{0}:{1}: {2} 与 {4}:{5} 的{3}相同"},
    {DatasetRemark::overlap, "{0:count} of {1:count} test {1?row|rows} {0?shares|share} a {2} with the {3:count} training {3?row|rows}",
     "{1:count} 行测试数据中，有 {0:count} 行的{2}出现在 {3:count} 行训练数据中"},
};
// clang-format on

Sentences datasets_sentences() { return kDatasetsSentences; }

}  // namespace make24
