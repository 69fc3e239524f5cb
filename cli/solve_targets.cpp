#include "cli/solve_targets.hpp"

#include <algorithm>

#include "api/wording/search_remarks.hpp"
#include "cli/solve_report.hpp"
#include "eval/rules/puzzle_text.hpp"

namespace make24 {
namespace {

Hand choose_hand(const Arguments& arguments, Request& request) {
  if (arguments.operands().empty()) {
    if (std::optional<Hand> only = request.game.only_hand()) return std::move(*only);
    Hand cards = draw_puzzle(request.game, request.dealing.seed, request.dealing.large).cards;
    if (arguments.has("missing")) arguments.note({Remark::dealt_cards, print_hand(cards)});
    return cards;
  }
  // The text holds nothing but cards, and needs no note about its target.
  request.game.targets.reset();
  request.game.target_is_card = false;
  Hand cards = request.read_given_puzzle(arguments.joined_operands()).cards;
  arguments.say_notes(request);
  note_hand_is_given(arguments, Targets::solved_for);
  return cards;
}

class TargetTable {
 public:
  TargetTable(const Arguments& arguments, const Request& request, Hand cards, TargetRange targets,
              Output& output)
      : arguments_(arguments),
        request_(request),
        cards_(std::move(cards)),
        targets_(targets),
        report_(arguments, request, SolveReport::Label::with_target, output),
        output_(output) {}

  Exit write_all() {
    return finish(watched(request_, [&](const Limits& limits, Watch& watch) {
      return solve_targets(cards_, targets_, request_.game.rules, request_.solving, limits,
                           [&](const Puzzle& puzzle, const Solutions& found) {
                             watch.clear();
                             status_ = std::max(status_, report_.write(puzzle, found));
                             ++finished_;
                             return show();
                           });
    }));
  }

  Exit write_missing() {
    arguments_.note_unused(
        {"first", "limit", "steps", "closest", "distinct", "order", "rate", "style"},
        SearchRemark::unused_with_missing);
    std::uint64_t missing = 0;
    const Stop stop = watched(request_, [&](const Limits& limits, Watch& watch) {
      return find_missing(cards_, targets_, request_.game.rules, limits, [&](std::int64_t target) {
        watch.clear();
        report_.write_missing({cards_, target});
        ++missing;
        finished_ = static_cast<std::uint64_t>(target - targets_.first) + 1;
        return show();
      });
    });
    if (arguments_.has("count") && !arguments_.has("json")) {
      output_.line(stop == Stop::none ? std::to_string(missing)
                                      : say({Remark::at_least, missing}, request_.voice));
    }
    if (missing > 0) status_ = Exit::no;
    return finish(stop);
  }

 private:
  Flow show() {
    if (on_screen_) output_.flush();
    return Flow::go_on;
  }

  Exit finish(Stop stop) {
    report_.finish();
    if (stop == Stop::none) return status_;
    output_.remark(
        as_remark({Remark::targets_stopped, finished_, targets_.size(), stop}, request_.voice));
    return Exit::undecided;
  }

  const Arguments& arguments_;
  const Request& request_;
  Hand cards_;
  TargetRange targets_;
  SolveReport report_;
  Output& output_;
  bool on_screen_ = Terminal::of_stdout().present;
  Exit status_ = Exit::yes;
  std::uint64_t finished_ = 0;
};

}  // namespace

bool asks_for_each_target(const Arguments& arguments, const Game& game) {
  const std::string hand = arguments.joined_operands();
  if (!game.targets || arguments.has("from") || before_arrow(hand) != hand) return false;
  return game.every_target || arguments.has("missing") ||
         (arguments.has("targets") && !hand.empty());
}

Exit solve_each_target(const Arguments& arguments, Request& request, Output& output) {
  const TargetRange targets = request.game.targets.value();
  request.solving.first = !arguments.has("limit") && !arguments.has("count");
  TargetTable table(arguments, request, choose_hand(arguments, request), targets, output);
  return request.only_missing ? table.write_missing() : table.write_all();
}

}  // namespace make24
