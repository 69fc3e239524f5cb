// The job `overlap`: the rows of a test set that a training set gives away.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "api/files/datasets/wording.hpp"
#include "api/request.hpp"
#include "api/wording/json.hpp"
#include "batch/verify_files.hpp"
#include "solver/puzzles/splits.hpp"

namespace make24 {

inline constexpr Option kOverlapByOption{
    "by",
    "WHAT",
    {"What a test row must not share with a training row (default hand)",
     "测试数据不能与训练数据重复的内容（默认 hand）"},
    kHoldOutNames};

struct OverlapJob {
  std::vector<AnswerFile> train;
  std::vector<AnswerFile> test;
  ReadOptions reading;
  HoldOut by = HoldOut::hand;
};

OverlapJob overlap_job(Request& request, std::vector<AnswerFile> train,
                       std::vector<AnswerFile> test);

struct RowPlace {
  std::string_view file;
  std::uint64_t line;
};

/// Valid only while it is visited.
struct Leak {
  RowPlace place;
  std::uint64_t index;  ///< among the rows of the test set, from 0
  const Puzzle& puzzle;
  const Record& row;
  RowPlace train_place;  ///< the first that gives it away
};

struct OverlapTotals {
  std::uint64_t train_rows = 0;
  std::uint64_t test_rows = 0;
  std::uint64_t leaks = 0;
  std::vector<Message> notes;
  std::optional<Message> shortfall;  ///< why some rows were not read
};

/// Throws InputError for a bad row or a file with none, since either could hide a leak.
OverlapTotals run(const OverlapJob& job, const Limits& limits,
                  const std::function<void(const Leak&)>& visit);

void write_fields(JsonObject& object, const Leak& leak, const Request& request);

}  // namespace make24
