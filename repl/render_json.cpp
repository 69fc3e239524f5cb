#include <fmt/core.h>

#include <algorithm>

#include "api/wording/explain_play.hpp"
#include "api/wording/json.hpp"
#include "api/wording/solution_text.hpp"
#include "repl/render.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr auto kCauseNames =
    std::to_array<std::string_view>({"solved", "timeout", "skipped", "miscalled"});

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

/// Writes the fields of one event.
class EventFields {
 public:
  EventFields(JsonObject& object, PrintOptions print_options, Voice voice)
      : object_(object), print_options_(print_options), voice_(voice) {}

  void write(const Reply& reply) {
    object_.text("kind", Reply::kKindNames[static_cast<std::size_t>(reply.kind)]);
    if (reply.judgement) {
      // `correct` is true only for a solved puzzle, so a program may look at nothing else.
      using Verdicts = JsonObject::Verdicts;
      object_.judgement(*reply.judgement, voice_,
                        reply.has_verdict() ? Verdicts::given : Verdicts::withheld);
    }
    if (reply.message) object_.text(reply.judgement ? "note" : "message", words(*reply.message));
    if (!reply.message && !reply.judgement) object_.text("message", "");
    if (reply.tally) write(*reply.tally);
    write_details(reply);
    if (reply.puzzle) {
      object_.puzzle(*reply.puzzle);
    } else {
      object_.raw("cards", "null").raw("target", "null");
    }
    write_any("table", reply.table, [](const Rational& value) { return value.to_string(); });
    if (reply.player) object_.text("player", *reply.player);
    write_any("notes", reply.notes, [&](const Message& note) { return words(note); });
  }

  void write(const RoundStart& start) {
    object_.text("kind", "round")
        .count("round", start.round)
        .count("rounds", start.rounds)
        .raw("seconds", start.time_limit ? json_seconds(*start.time_limit) : "null")
        .puzzle(start.puzzle);
  }

  void write(const RoundEnd& end) {
    const auto describe = [](JsonObject& winner, const Award& award) {
      winner.text("player", award.player)
          .count("points", award.points)
          .raw("seconds", json_seconds(award.time));
    };
    object_.text("kind", "result")
        .count("round", end.round)
        .text("cause", kCauseNames[static_cast<std::size_t>(end.cause)])
        .raw("winners", objects(end.awards, describe))
        .text("solution", end.solution
                              ? std::optional(print_as_grouped(*end.solution, print_options_))
                              : std::nullopt)
        .puzzle(end.puzzle);
  }

  void write(const Standings& standings) {
    const auto describe = [](JsonObject& row, const Score& score) {
      std::string times;
      for (const Seconds time : score.times)
        times += (times.empty() ? "" : ",") + json_seconds(time);
      row.text("player", score.player)
          .count("points", score.points)
          .count("won", score.times.size())
          .raw("seconds", '[' + times + ']');
    };
    object_.text("kind", "scores")
        .boolean("final", standings.game_over)
        .count("rounds", standings.rounds.size())
        .raw("scores", objects(standings.scores, describe));
  }

 private:
  [[nodiscard]] std::string words(const Message& message) const { return say(message, voice_); }

  /// An array of texts, which is left out if it is empty.
  template <typename Item, typename Print>
  void write_any(std::string_view name, const std::vector<Item>& items, Print print_item) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), print_item);
    if (!texts.empty()) object_.texts(name, texts);
  }

  void write(const FoundSoFar& tally) {
    std::optional<std::string> same_as;
    if (tally.same_as) same_as = tally.same_as->minimal(on_one_line(print_options_));
    object_.boolean("new", !same_as)
        .text("same_as", same_as)
        .count("found", tally.found)
        .count("remaining", tally.remaining)
        .boolean("complete", tally.complete);
  }

  void write_details(const Reply& reply) {
    switch (reply.kind) {
      case Kind::hint:
        object_.count("stage", reply.stage)
            .boolean("solvable", reply.solvable)
            .text("play", reply.hinted);
        break;
      case Kind::solutions:
        object_.boolean("solvable", reply.solvable)
            .count("count", reply.lines.size())
            .boolean("complete", reply.complete)
            .texts("solutions", reply.lines)
            .scope(reply.scope, voice_);
        break;
      case Kind::steps: object_.texts("steps", reply.lines); break;
      case Kind::tree: object_.text("tree", reply.lines.front()); break;
      case Kind::rules: object_.raw("rules", by_name(reply.entries)); break;
      case Kind::help: object_.raw("help", by_name(reply.entries)); break;
      default: break;
    }
  }

  /// The names are our own, need no escaping, and are the same in every language.
  [[nodiscard]] std::string by_name(const std::vector<Reply::Entry>& entries) const {
    std::string out;
    JsonObject object(out);
    for (const Reply::Entry& entry : entries) {
      object.text(say(entry.name, {.language = Language::english}), words(entry.text));
    }
    object.end();
    return out;
  }

  JsonObject& object_;
  PrintOptions print_options_;
  Voice voice_;
};

}  // namespace

std::string to_json(const Event& event, PrintOptions print_options, Voice voice) {
  std::string line;
  JsonObject object(line);
  std::visit([&](const auto& each) { EventFields(object, print_options, voice).write(each); },
             event);
  object.end_line();
  return line;
}

}  // namespace make24
