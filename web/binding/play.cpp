// A hand in play. Each call replays its moves on a new board.
#include <algorithm>
#include <map>

#include "api/wording/explain.hpp"
#include "api/wording/explain_play.hpp"
#include "game/hints.hpp"
#include "game/scoring.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

constexpr PrintOptions kUnicode{.style = Style::unicode};
constexpr std::size_t kMostOthers = 12;

Turn play_move(Board& board, const val& move) {
  if (!move["line"].isUndefined()) {
    return board.play(move["line"].as<std::string>(), {.bare_first_step = true});
  }
  if (!move["card"].isUndefined()) return board.answer_with(move["card"].as<CardId>());
  const auto name = move["operator"].as<std::string>();
  const bool has_two = move["operand"].isUndefined();
  const auto left = move[has_two ? "left" : "operand"].as<CardId>();
  const auto right = move[has_two ? "right" : "operand"].as<CardId>();
  if (name == name_of(has_two ? Extra::join : Extra::point)) {
    return has_two ? board.join(left, right) : board.add_point(left);
  }
  const auto row = std::ranges::find_if(kOperators, [&](const OperatorTraits& each) {
    const std::optional<Extra> extra = extra_for(each.op);
    return is_binary(each.op) == has_two && name == (extra ? name_of(*extra) : each.plain);
  });
  if (row == kOperators.end()) throw InputError(MoveError::not_binary, name);
  return board.play({left, row->op, right});
}

struct Replay {
  Board board;
  std::size_t played = 0;
  std::optional<Turn> last;
  std::optional<Message> fault;
  std::map<CardId, std::size_t> slots;  ///< of the cards that were made

  explicit Replay(Call& call) : board(call.puzzle(), call.request.game.rules) {
    try {
      for (const val& move : emscripten::vecFromJSArray<val>(call.given["moves"])) {
        if (board.solved() || !play(move)) break;
        ++played;
      }
    } catch (const InputError& error) {
      fault = error.message();
    }
  }

  [[nodiscard]] std::size_t slot(CardId card) const {
    return slots.contains(card) ? slots.at(card) : card;
  }

  /// Returns whether the move counts.
  bool play(const val& move) {
    last.reset();
    fault.reset();
    if (move["undo"].isTrue()) return board.undo();
    last = play_move(board, move);
    if (!last->judgement.correct()) fault = explain(last->judgement);
    if (last->made) {
      // A new card lies where the player tapped last.
      slots[*last->made] =
          slot(move["right"].isUndefined() ? last->used.back() : move["right"].as<CardId>());
    }
    return last->made || last->distance;
  }

  [[nodiscard]] const Judgement* win() const {
    return last && last->wins() ? &last->judgement : nullptr;
  }
};

val call_play(Call& call) {
  const Replay replay(call);
  const Board& board = replay.board;
  const std::size_t dealt = board.puzzle().cards.size();
  const std::vector<Position::Entry> entries = board.position().entries();
  const auto card = [&](const Position::Entry& entry) {
    const Judgement alone = board.judge_answer(entry.tree);
    const bool is_step = entry.id >= dealt && entry.digits.empty();
    return object({{"id", entry.id},
                   {"slot", replay.slot(entry.id)},
                   {"value", entry.value},
                   {"label", entry.digits.empty() ? entry.value.to_string() : entry.digits},
                   {"expression", is_step ? val(alone.minimal(kUnicode)) : val::null()},
                   {"wins", alone.correct()}});
  };
  const CardId newest = std::ranges::max(entries, {}, &Position::Entry::id).id;

  const Scoring scoring = call.scoring();
  val answer = val::null();
  val end = val::null();
  unsigned points = 0;
  if (replay.win() != nullptr) {
    end = val("solved");
    answer = expression(*replay.win());
    points = points_for(0, scoring);
  } else if (replay.last && replay.last->judgement.verdict == Verdict::gave_up) {
    end = val("miscalled");
  } else if (const std::optional<Judgement>& nearest = board.nearest()) {
    answer = expression(*nearest);
    points = points_for((*nearest->value - board.puzzle().target).abs(), scoring);
  }
  return object({{"cards", array(entries, card)},
                 {"newest", newest < dealt ? std::nullopt : std::optional(newest)},
                 {"played", replay.played},
                 {"fault", replay.fault ? val(call.say(*replay.fault)) : val::null()},
                 {"end", end},
                 {"answer", answer},
                 {"points", points}});
}

val call_hint(Call& call) {
  const Replay replay(call);
  const Hints hints = find_hints(replay.board, call.limits());
  const std::size_t rungs = std::max<std::size_t>(hints.ladder.size(), 1);
  const std::size_t rung =
      std::clamp<std::size_t>(call.given["stage"].as<unsigned>(), 1, rungs) - 1;
  return object({{"message", call.say(explain(hints, rung, replay.board, kUnicode))},
                 {"cards", hints.ladder.empty() ? val::array() : array(hints.ladder[rung].cards)},
                 {"last", rung + 1 == rungs}});
}

val call_others(Call& call) {
  const Replay replay(call);
  SolveOptions options = call.request.solving;
  options.distinct = Distinct::essential;
  options.limit = kMostOthers;
  options.closest = true;
  Solutions found =
      make24::solve(replay.board.puzzle(), replay.board.rules(), options, call.limits());
  if (replay.win() != nullptr && !replay.win()->tree.empty()) {
    const std::string own = solution_key(replay.win()->tree, options.distinct);
    std::erase_if(found.trees, [&](const PackedTree& each) {
      return solution_key(each.unpack(), options.distinct) == own;
    });
  }
  return solutions_object(call, found);
}

const Method kPlay("play", call_play);
const Method kHint("hint", call_hint);
const Method kOthers("others", call_others);

}  // namespace
}  // namespace make24::web
