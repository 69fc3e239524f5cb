// The job `dataset`: splits of puzzles, as rows with prompts, and the files that hold them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/deal.hpp"
#include "api/prompt_template.hpp"
#include "solver/puzzles/splits.hpp"

namespace make24 {

enum class RowLayout : std::uint8_t { plain, trl, verl };

struct DatasetJob {
  DealJob deal;
  PromptTemplate prompt;
  std::vector<std::string> names;   ///< by split
  std::vector<std::size_t> counts;  ///< by split
  HoldOut hold_out = HoldOut::hand;
  RowLayout layout = RowLayout::plain;
  bool with_steps = false;
  std::optional<std::string> folder;  ///< for a file of each split
  bool parquet = false;
};

/// Those that `deal` does not have.
std::vector<Option> dataset_options();

/// Each of `splits` is such as `train=20000`. The caller adds what to exclude. Throws InputError.
DatasetJob dataset_job(Request& request, std::span<const std::string> splits);

struct Dataset {
  std::vector<std::vector<DealtPuzzle>> puzzles;  ///< by split
  LevelBounds levels;
  std::vector<std::string> paths;  ///< of the files that were written
  /// Why the splits are not whole. No file is then written.
  std::optional<Message> shortfall;
};

/// Replaces no file. Throws InputError.
Dataset run(const DatasetJob& job, const Limits& limits);

/// As a JSON object.
void append_row(std::string& out, const DatasetJob& job, const Dataset& dataset, std::size_t split,
                std::size_t index);

/// Gives nothing if it lacks a library.
using ParquetEncoder = std::optional<std::string> (*)(std::string_view json_lines);
/// For a host that can write Parquet, as Python can.
void set_parquet_encoder(ParquetEncoder encoder);

}  // namespace make24
