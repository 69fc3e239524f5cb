#include "api/files/verify_options.hpp"

#include <algorithm>

#include "api/files/results/score_wording.hpp"
#include "api/rule_text.hpp"
#include "api/wording/option_errors.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/question_text.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

struct FileOption {
  FileOptions group;
  Option option;
  void (*set)(VerifyOptions& options, OptionValue value);
};

std::string name_given(OptionValue value) {
  if (value.text.empty()) throw InputError(FileOptionError::empty_name, value.name);
  return std::string(value.text);
}

/// Of an option that holds several, with commas between.
std::vector<std::string_view> items_given(OptionValue value) {
  std::vector<std::string_view> items = split_at_commas(value.text);
  if (std::ranges::count(items, "") > 0) throw InputError(FileOptionError::empty_item, value.name);
  return items;
}

void add_kept(std::vector<std::string>& names, OptionValue value) {
  for (const std::string_view name : items_given(value)) {
    if (std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
}

/// `1,8` or `1-16`
void add_sample_counts(std::vector<std::uint64_t>& ks, OptionValue value) {
  constexpr std::uint64_t kLongestRange = 1024;
  for (const std::string_view item : items_given(value)) {
    const auto [first, last] = split_range(item);
    const std::uint64_t least = OptionValue{value.name, first}.count(1, UINT32_MAX);
    const std::uint64_t most = OptionValue{value.name, last}.count(least, UINT32_MAX);
    if (most - least >= kLongestRange) throw InputError(PassAtError::too_many, kLongestRange);
    for (std::uint64_t k = least; k <= most; ++k) {
      if (std::ranges::count(ks, k) == 0) ks.push_back(k);
    }
  }
}

void set_keys(ReadOptions& read, OptionValue value) {
  const std::size_t equals = value.text.find('=');
  read.key_field = name_given({value.name, value.text.substr(0, equals)});
  read.partner_key_field = value.text.substr(equals + 1);
  if (read.partner_key_field.empty()) read.partner_key_field = "Unnamed: 0";  // as pandas reads it
}

char delimiter_given(OptionValue value) {
  if (value.text == "tab" || value.text == "\\t") return '\t';
  if (value.text.size() != 1 || value.text.find_first_of("\"\r\n") == 0 ||
      static_cast<unsigned char>(value.text[0]) > 0x7F) {
    throw InputError(FileOptionError::bad_delimiter, value.text);
  }
  return value.text[0];
}

// clang-format off
constexpr auto kFileOptions = std::to_array<FileOption>({
    {FileOptions::puzzles, {"format", "FORMAT", {"The format of the files (default auto, which looks at the content)",
                                                 "文件的格式（默认 auto，即按内容判断）"}, kFileFormatNames},
     [](VerifyOptions& o, OptionValue v) { o.read.format = v.choice<FileFormat>(kFileFormatNames); }},
    {FileOptions::puzzles, {"encoding", "NAME", {"The encoding of the files, such as gb18030 or windows-1252",
                                                 "文件的编码，如 gb18030 或 windows-1252"}},
     [](VerifyOptions& o, OptionValue v) { o.read.encoding = name_given(v); }},
    {FileOptions::puzzles, {"delimiter", "CHAR", {"The character between the cells of a table, or the word tab",
                                                  "表格中分隔单元格的字符；制表符写作 tab"}},
     [](VerifyOptions& o, OptionValue v) { o.read.delimiter = delimiter_given(v); }},
    {FileOptions::puzzles, {"decimal-mark", "MARK", {"The decimal mark in a table. With comma, 1,250 is 1.25",
                                                     "表格中的小数点。选 comma 时，1,250 就是 1.25"}, kDecimalMarkNames},
     [](VerifyOptions& o, OptionValue v) { o.read.decimal_mark = v.choice<DecimalMark>(kDecimalMarkNames); }},
    {FileOptions::puzzles, {"rows", "PATH", {"The path to the rows in a JSON document, such as data.results",
                                             "JSON 文档中各行所在的路径，如 data.results"}},
     [](VerifyOptions& o, OptionValue v) { o.read.rows_path = name_given(v); }},
    {FileOptions::puzzles, {"cards-field", "FIELD", {"The field that holds the cards. It may be a path, such as task.numbers",
                                                     "手牌所在的字段。可以是路径，如 task.numbers"}},
     [](VerifyOptions& o, OptionValue v) { o.read.cards_field = name_given(v); }},
    {FileOptions::puzzles, {"target-field", "FIELD", {"The field that holds the target",
                                                      "目标所在的字段"}},
     [](VerifyOptions& o, OptionValue v) { o.read.target_field = name_given(v); }},
    {FileOptions::puzzles, {"puzzle-field", "FIELD", {"The field that states the puzzle in words",
                                                      "用文字叙述题目的字段"}},
     [](VerifyOptions& o, OptionValue v) { o.read.puzzle_field = name_given(v); }},
    {FileOptions::puzzles, {"puzzle-pattern", "P", {"The words around the puzzle, such as 'numbers {cards}, make {target}'",
                                                    "题目前后的文字，如 '用{cards}算出{target}'"}},
     [](VerifyOptions& o, OptionValue v) { o.read.puzzle_pattern = name_given(v); }},
    {FileOptions::answers, {"cards", "HAND", {"The hand for rows that have none",
                                              "没有手牌的行用这手牌"}},
     nullptr},
    {FileOptions::answers, {"answer-field", "FIELD", {"The field that holds the answer. It may be a list of samples, or a chat",
                                                      "答案所在的字段。可以是多个样本，也可以是一段对话"}},
     [](VerifyOptions& o, OptionValue v) { o.read.answer_field = name_given(v); }},
    {FileOptions::answers, {"answer-pattern", "P", {"The words around the answer, such as '<sol>{answer}</sol>'",
                                                    "答案前后的文字，如 '<sol>{answer}</sol>'"}},
     [](VerifyOptions& o, OptionValue v) { o.read.answer_pattern = name_given(v); }},
    {FileOptions::answers, {"join", "FILE", {"Take more fields, such as the cards, from a second file. It needs --on",
                                             "从另一个文件补入手牌等字段。须与 --on 合用"}},
     [](VerifyOptions& o, OptionValue v) { o.read.join_path = name_given(v); }},
    {FileOptions::answers, {"on", "A[=B]", {"The field that matches the rows of the two files, such as id. Write A=B if the second file calls it B",
                                            "用哪个字段对应两个文件的行，如 id。若它在第二个文件里叫 B，写作 A=B"}},
     [](VerifyOptions& o, OptionValue v) { set_keys(o.read, v); }},
    {FileOptions::results, {"trace", "", {"Judge each step too, and say whether the target can still be reached",
                                          "同时评判每一步，并说明此后还能否算出目标"}},
     [](VerifyOptions& o, OptionValue v) { o.trace = v.on(); }},
    {FileOptions::results, {"working", "", {"Find the false equations and the first solution, reasoning included",
                                            "找出不成立的等式和最先写出的解，推理部分也算在内"}},
     [](VerifyOptions& o, OptionValue v) { o.working = v.on(); }},
    {FileOptions::results, Option{"keep", "FIELD", {"Copy a field into each result. It may be given again",
                                                    "把某个字段抄入每条结果。可以多次给出"}}.repeatable(),
     [](VerifyOptions& o, OptionValue v) { add_kept(o.keep, v); }},
    {FileOptions::totals, {"group-by", "FIELD,...", {"Give totals for each value of a field, such as model. @file, @size, @level and @puzzle work as fields too",
                                                     "按某个字段（如 model）分组统计。@file、@size、@level 和 @puzzle 也可当作字段"}},
     [](VerifyOptions& o, OptionValue v) { o.group_by = name_given(v); }},
    {FileOptions::totals, {"compare", "FIELD", {"Test whether the groups of a field, such as model, really differ",
                                                "检验某个字段（如 model）的各组是否真有差异"}},
     [](VerifyOptions& o, OptionValue v) { o.compare = name_given(v); }},
    {FileOptions::totals, {"vote", "", {"Also score each puzzle by its most common answer",
                                        "另按每道题最常见的答案计分"}},
     [](VerifyOptions& o, OptionValue v) { o.vote = v.on(); }},
    {FileOptions::totals, Option{"pass-at", "K,...", {"Add pass@K: the chance that at least one of K samples is correct. K may be a range, such as 1-16",
                                                      "加算 pass@K，即 K 个样本中至少一个正确的概率。K 可以是范围，如 1-16"}}.repeatable(),
     [](VerifyOptions& o, OptionValue v) { add_sample_counts(o.pass_at, v); }},
    {FileOptions::totals, {"audit", "FIELD", {"Compare with another checker's labels in this field, and list where they differ",
                                              "与该字段中其他判题程序的结论对照，列出不一致之处"}},
     [](VerifyOptions& o, OptionValue v) { o.label_field = name_given(v); }},
    {FileOptions::totals, {"report", "FILE", {"Write an HTML page with charts and the wrong answers",
                                              "生成 HTML 报告，内含图表和答错的题"}},
     [](VerifyOptions& o, OptionValue v) { o.report_path = name_given(v); }},
});
// clang-format on

bool read_puzzle_in_words(std::string_view text, const ReadOptions& options, Puzzle& puzzle) {
  const QuestionText question = read_question(text, puzzle.target);
  require_hand(question, text);
  puzzle.cards = read_hand(question.cards, options.game.rules.faces);
  if (!question.target.empty()) puzzle.target = read_target(question.target);
  return !question.target.empty();
}

void set_default_hand(ReadOptions& read, Request& request, std::string_view text) {
  GivenHand hand = request.read_hand(text);
  if (lacks_target(hand, request.game)) {  // so the rows must give theirs
    read.cards = std::move(hand.cards);
    return;
  }
  Puzzle puzzle = request.puzzle_of(std::move(hand));
  read.cards = std::move(puzzle.cards);
  read.target = std::move(puzzle.target);
  if (before_arrow(text).size() < text.size()) read.target_origin = TargetOrigin::hand;
}

void refuse_conflicts(const ReadOptions& read) {
  if (!read.cards_field.empty() && !read.puzzle_field.empty()) {
    throw InputError(OptionError::conflict, "cards-field", "puzzle-field");
  }
  if (!read.target_field.empty() && read.puzzle_pattern.find(kTargetHole) != std::string::npos) {
    throw InputError(FileOptionError::target_twice);
  }
  if (read.join_path.empty() != read.key_field.empty()) {
    const bool has_file = read.key_field.empty();
    throw InputError(FileOptionError::needs_other, has_file ? "join" : "on",
                     has_file ? "on" : "join");
  }
  if (!read.rows_path.empty() && read.format != FileFormat::automatic &&
      read.format < FileFormat::jsonl) {
    throw InputError(FileOptionError::rows_need_json);
  }
}

/// A thread reserves address space for its stack and its heap, and a cap on memory counts that.
unsigned threads_that_fit(const Limits& limits) {
  constexpr std::size_t kBytesPerThread = 64U << 20U;
  return static_cast<unsigned>(
      std::clamp<std::size_t>(limits.memory / kBytesPerThread, 1, limits.threads));
}

}  // namespace

std::vector<Option> file_options(std::optional<FileOptions> group) {
  std::vector<Option> options;
  for (const FileOption& each : kFileOptions) {
    if (!group || each.group == *group) options.push_back(each.option);
  }
  return options;
}

std::vector<std::string_view> options_unused_on_files(const VerifyOptions& options) {
  // The levels are those of the hands that would be dealt.
  if ((options.group_by + options.compare).find("@level") != std::string::npos) return {};
  return dealing_options({"targets"});
}

VerifyOptions read_verify_options(Request& request, const NamedOptions& given) {
  VerifyOptions options{.read = {.target = request.game.target, .game = request.game},
                        .judge = request.judging,
                        .threads = threads_that_fit(request.limits())};
  if (request.target_given) options.read.target_origin = TargetOrigin::option;
  std::optional<std::string_view> hand;
  for (const auto& [written, text] : given) {
    std::string name = written;
    std::ranges::replace(name, '_', '-');
    if (name == "cards") hand = text;
    for (const FileOption& each : kFileOptions) {
      if (each.option.name == name && each.set != nullptr) each.set(options, {name, text});
    }
  }
  refuse_conflicts(options.read);
  if (options.group_by.empty()) options.group_by = options.compare;
  options.read.filters_are_groups =
      std::ranges::count(split_at_commas(options.group_by), "filter") > 0;
  options.read.read_words = read_puzzle_in_words;
  if (hand) set_default_hand(options.read, request, *hand);
  if (!hand && options.read.cards_path().empty()) {
    options.read.cards = request.game.only_hand();
    options.read.cards_are_a_rule = true;
  }
  return options;
}

}  // namespace make24
