#include "api/files/datasets/dataset.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <numeric>

#include "api/files/datasets/wording.hpp"
#include "api/wording/solution_text.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/messages.hpp"
#include "batch/statistics/levels.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr auto kRowLayoutNames = std::to_array<std::string_view>({"plain", "trl", "verl"});

// ---- The request

void add_split(DatasetJob& job, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = text.substr(0, equals);
  const auto suits_a_file = [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '-';
  };
  const std::size_t count = to_integer<std::size_t>(text.substr(equals + 1)).value_or(0);
  if (equals == std::string_view::npos || name.empty() ||
      !std::ranges::all_of(name, suits_a_file) || count == 0 || count > kMostDealt) {
    throw InputError(DatasetRemark::bad_split, text, kMostDealt);
  }
  if (std::ranges::count(job.names, name) > 0) throw InputError(DatasetRemark::split_twice, name);
  job.names.emplace_back(name);
  job.counts.push_back(count);
}

// ---- Rows

/// A whole target is a number, as trainers' data sets have it.
JsonObject& write_puzzle(JsonObject& object, std::string_view cards_name, const Puzzle& puzzle) {
  std::string cards = '[' + print_hand(puzzle.cards) + ']';
  std::ranges::replace(cards, ' ', ',');
  object.raw(cards_name, cards);
  if (!puzzle.target.to_integer()) return object.exact("target", puzzle.target);
  return object.raw("target", puzzle.target.to_string());
}

std::string chat_of(std::string_view prompt) {
  std::string chat = "[";
  JsonObject(chat).text("role", "user").text("content", prompt).end();
  return chat + ']';
}

/// As `verify` names it under `@level`, unless one level was dealt.
std::optional<std::string_view> level_of(const DealtPuzzle& dealt, std::optional<Level> level,
                                         LevelBounds bounds) {
  if (level) return kLevelNames[static_cast<std::size_t>(*level)];
  if (dealt.difficulty) return level_name({Rating::Kind::rated, *dealt.difficulty}, bounds);
  return dealt.tree ? std::nullopt : std::optional("unsolvable");
}

void write_verl_fields(JsonObject& row, const Puzzle& puzzle, std::string_view split,
                       std::size_t index) {
  std::string truth;
  JsonObject truth_object(truth);
  write_puzzle(truth_object, "numbers", puzzle).end();
  std::string reward;
  JsonObject(reward).text("style", "rule").raw("ground_truth", truth).end();
  std::string extra;
  JsonObject(extra).text("split", split).count("index", index).end();
  // TinyZero chooses its reward function by this name.
  row.text("data_source", "countdown").text("ability", "math");
  row.raw("reward_model", reward).raw("extra_info", extra);
}

// ---- Files

ParquetEncoder parquet_encoder = nullptr;

std::string as_parquet(std::string_view json_lines) {
  std::optional<std::string> bytes;
  if (parquet_encoder != nullptr) bytes = parquet_encoder(json_lines);
  if (!bytes) throw InputError(DatasetRemark::no_parquet);
  return std::move(*bytes);
}

/// A split that is replaced may be one that a model was trained or tested on.
std::deque<OutputFile> open_new_files(const DatasetJob& job) {
  std::deque<OutputFile> files;
  if (!job.folder) return files;
  if (job.parquet) as_parquet(R"({"probe":1})");
  std::error_code left_to_the_files;
  std::filesystem::create_directories(*job.folder, left_to_the_files);
  for (const std::string& name : job.names) {
    const auto path =
        std::filesystem::path(*job.folder) / (name + (job.parquet ? ".parquet" : ".jsonl"));
    const OutputFile& file =
        files.emplace_back("output", path.lexically_normal(), std::span<const std::string>(),
                           [](std::string_view /*start*/) { return true; });
    if (file.has_content() || file.is_standard_output())
      throw InputError(DatasetRemark::file_exists, path.lexically_normal().string());
  }
  return files;
}

}  // namespace

std::vector<Option> dataset_options() {
  // clang-format off
  return {
      {"hold-out", "WHAT", {"What no two splits may share (default hand)", "各部分之间不能重复的内容（默认 hand）"}, kHoldOutNames},
      {"template", "TEXT", {"The prompt: answer (the default), think, base, or your own text with {cards}, {target} and {rules}",
                            "提示词：answer（默认）、think、base，或含有 {cards}、{target} 和 {rules} 的自定义文本"}},
      {"prompt-lang", "LANGUAGE", {"The language of the prompts (default en)", "提示词的语言（默认 en）"}, kLanguageNames},
      {"layout", "LAYOUT", {"The fields of a row (default plain). With trl or verl, the prompt is a chat",
                            "每行的字段（默认 plain）。trl 和 verl 的提示词是对话"}, kRowLayoutNames},
      {"output", "FOLDER", {"Where to write a file for each split (default: this folder)", "各部分的文件写到哪个文件夹（默认为当前文件夹）"}},
      {"parquet", "", {"Write Parquet, and not JSON Lines", "写成 Parquet，而不是 JSON Lines"}}};
  // clang-format on
}

DatasetJob dataset_job(Request& request, std::span<const std::string> splits) {
  const auto value = [&](std::string_view name, std::string_view usual) {
    const auto given = std::ranges::find(request.given, name, &NamedOptions::value_type::first);
    return OptionValue{name, given == request.given.end() ? usual : given->second};
  };
  // The language of messages may come from the locale, which must not change the rows.
  const auto language = value("prompt-lang", "en").choice<Language>(kLanguageNames);
  DatasetJob job{
      .deal = deal_job(request, DealJob::Detail::every_field),
      .prompt = {value("template", "answer").text, request.game, request.dealing.want, language},
      .hold_out = value("hold-out", "hand").choice<HoldOut>(kHoldOutNames),
      .layout = value("layout", "plain").choice<RowLayout>(kRowLayoutNames),
      .with_steps = request.with_steps,
      .parquet = value("parquet", "off").on()};
  if (std::ranges::count(request.given, "output", &NamedOptions::value_type::first) > 0)
    job.folder = value("output", "").text;
  if (job.parquet && !job.folder)
    throw InputError(FileOptionError::needs_other, "parquet", "output");
  if (splits.empty()) throw InputError(DatasetRemark::no_splits);
  for (const std::string& split : splits) add_split(job, split);
  return job;
}

Dataset run(const DatasetJob& job, const Limits& limits) {
  const auto& [game, options] = job.deal;
  std::deque<OutputFile> files = open_new_files(job);
  auto [puzzles, stop] = deal_splits(game, options, job.counts, job.hold_out, limits);
  Dataset dataset{std::move(puzzles)};
  if (stop == Stop::none && options.rate && !options.level && options.want != Want::unsolvable) {
    dataset.levels = level_bounds(game, limits);
    stop = dataset.levels.stop;
  }
  std::size_t dealt = 0;
  for (const std::vector<DealtPuzzle>& split : dataset.puzzles) dealt += split.size();
  dataset.shortfall =
      deal_shortfall(dealt, std::reduce(job.counts.begin(), job.counts.end()), stop);
  for (std::size_t split = 0; split < files.size() && !dataset.shortfall; ++split) {
    std::string lines;
    for (std::size_t index = 0; index < job.counts[split]; ++index) {
      append_row(lines, job, dataset, split, index);
      lines += '\n';
    }
    if (job.parquet) lines = as_parquet(lines);
    files[split].write(lines);
    dataset.paths.push_back(files[split].path());
  }
  return dataset;
}

void append_row(std::string& out, const DatasetJob& job, const Dataset& dataset, std::size_t split,
                std::size_t index) {
  const DealtPuzzle& dealt = dataset.puzzles[split][index];
  const std::string prompt = job.prompt.fill(dealt.puzzle);
  JsonObject row(out);
  write_puzzle(row, "cards", dealt.puzzle);
  job.layout == RowLayout::plain ? row.text("prompt", prompt) : row.raw("prompt", chat_of(prompt));
  row.text("solution", solution_of(dealt))
      .raw("difficulty", print_difficulty(dealt.difficulty))
      .text("level", level_of(dealt, job.deal.options.level, dataset.levels));
  if (job.with_steps) row.texts("steps", steps_of(dealt));
  if (job.layout == RowLayout::verl) write_verl_fields(row, dealt.puzzle, job.names[split], index);
  row.end();
}

void set_parquet_encoder(ParquetEncoder encoder) { parquet_encoder = encoder; }

}  // namespace make24
