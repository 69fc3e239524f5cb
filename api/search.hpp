// The job of writing a worked search. check.hpp gives the shape of a job.
#pragma once

#include <string>
#include <vector>

#include "api/request.hpp"
#include "api/wording/json.hpp"

namespace make24 {

enum class WritingRemark : std::uint8_t { too_long, unused_with_direct };

struct SearchJob {
  Rules rules;
  SearchOptions options;
  std::uint64_t seed;
};

SearchJob search_job(Request& request);

struct WrittenSearch {
  WorkedSearch search;
  std::string solution;  ///< which may be `no solution`
  /// Its few words are English in every language, so that a seed gives one text everywhere.
  std::string text;
  std::vector<Span> spans;  ///< of each step's equation in `text`, which is ASCII
};

/// Throws Stopped if the hook ends it, or a label is past the judge's own limits. Throws InputError
/// if the text is longer than the judge would read.
WrittenSearch run(const SearchJob& job, const Puzzle& puzzle, const Hook& hook);

/// A JSON array with an object for each step.
std::string steps_json(const WrittenSearch& written);

/// As `make24 search --json` prints them.
void write_fields(JsonObject& object, const WrittenSearch& written, const Request& request);

}  // namespace make24
