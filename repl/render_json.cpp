#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "repl/render.hpp"
#include "report/json.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

std::string json_seconds(Seconds time) { return fmt::format("{:.3f}", time.count()); }

/// An array with one object for each item, whose fields `describe` writes.
template <typename Item, typename Describe>
std::string objects(const std::vector<Item>& items, Describe describe) {
  std::string out = "[";
  for (const Item& item : items) {
    if (out.size() > 1) out += ',';
    JsonObject object(out);
    describe(object, item);
    object.end();
  }
  return out += ']';
}

/// The names are our own, and need no escaping.
std::string by_name(const std::vector<Reply::Entry>& entries) {
  std::string out;
  JsonObject object(out);
  for (const Reply::Entry& entry : entries) object.text(entry.name, entry.text);
  object.end();
  return out;
}

void write_details(JsonObject& object, const Reply& reply) {
  switch (reply.kind) {
    case Kind::hint: object.count("stage", reply.stage).boolean("solvable", reply.solvable); break;
    case Kind::solutions:
      object.boolean("solvable", reply.solvable)
          .count("count", reply.lines.size())
          .boolean("complete", reply.complete)
          .texts("solutions", reply.lines);
      break;
    case Kind::steps: object.texts("steps", reply.lines); break;
    case Kind::tree: object.text("tree", reply.lines.front()); break;
    case Kind::rules: object.raw("rules", by_name(reply.entries)); break;
    case Kind::help: object.raw("help", by_name(reply.entries)); break;
    default: break;
  }
}

/// `correct` is true only for a solved puzzle, so a program may look at nothing else.
void write(JsonObject& object, const Judgement& judgement, bool has_verdict) {
  object.judgement(judgement, {},
                   has_verdict ? JsonObject::Verdicts::given : JsonObject::Verdicts::withheld);
}

void write(JsonObject& object, const Reply& reply) {
  object.text("kind", Reply::kKindNames[static_cast<std::size_t>(reply.kind)]);
  if (reply.judgement) {
    write(object, *reply.judgement, reply.has_verdict());
    if (!reply.message.empty()) object.text("note", reply.message);
  } else {
    object.text("message", reply.message);
  }
  if (reply.tally) {
    object.boolean("new", !reply.tally->same_as)
        .text("same_as", reply.tally->same_as)
        .count("found", reply.tally->found)
        .count("remaining", reply.tally->remaining)
        .boolean("complete", reply.tally->complete);
  }
  write_details(object, reply);
  if (reply.puzzle) {
    object.puzzle(*reply.puzzle);
  } else {
    object.raw("cards", "null").raw("target", "null");
  }
  if (!reply.table.empty()) {
    std::vector<std::string> values(reply.table.size());
    std::ranges::transform(reply.table, values.begin(), &Rational::to_string);
    object.texts("table", values);
  }
}

void write(JsonObject& object, const RoundStart& start) {
  object.text("kind", "round")
      .count("round", start.round)
      .count("rounds", start.rounds)
      .raw("seconds", json_seconds(start.time_limit))
      .puzzle(start.puzzle);
}

void write(JsonObject& object, const RoundEnd& end) {
  const auto describe = [](JsonObject& winner, const Award& award) {
    winner.text("player", award.player)
        .count("points", award.points)
        .raw("seconds", json_seconds(award.time));
  };
  object.text("kind", "result")
      .count("round", end.round)
      .text("cause", RoundEnd::kCauseNames[static_cast<std::size_t>(end.cause)])
      .raw("winners", objects(end.awards, describe))
      .text("solution", end.solution)
      .puzzle(end.puzzle);
}

void write(JsonObject& object, const Standings& standings) {
  const auto describe = [](JsonObject& row, const Score& score) {
    std::vector<std::string> times(score.times.size());
    std::ranges::transform(score.times, times.begin(), json_seconds);
    row.text("player", score.player)
        .count("points", score.points)
        .count("won", score.times.size())
        .raw("seconds", fmt::format("[{}]", fmt::join(times, ",")));
  };
  object.text("kind", "scores")
      .boolean("final", standings.game_over)
      .count("rounds", standings.rounds.size())
      .raw("scores", objects(standings.scores, describe));
}

}  // namespace

std::string to_json(const Event& event) {
  std::string line;
  JsonObject object(line);
  std::visit([&](const auto& each) { write(object, each); }, event);
  object.end_line();
  return line;
}

}  // namespace make24
