// The prompt without its terminal: a line goes in, and one reply comes out.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/request.hpp"
#include "api/wording/prompt_remarks.hpp"
#include "game/coach.hpp"
#include "repl/reply.hpp"
#include "repl/rule_command.hpp"

namespace make24 {

class Session {
 public:
  /// `limits` are for the searches that a line asks for. Their hook is how those are stopped.
  /// `attended` says that a person types them, and no program.
  Session(Request request, Limits limits, bool attended);

  /// Takes `cards` as the first hand, or else deals one. Throws InputError if it cannot.
  Reply open(const std::optional<std::string>& cards);

  /// Any text gets a reply.
  Reply respond(std::string_view line);

  /// What is on the table, for the prompt to show.
  [[nodiscard]] Message label() const;

  /// The words that could finish the last word of `line`.
  static std::vector<std::string> complete(std::string_view line);

 private:
  struct Command {
    std::string_view name;
    std::optional<Help> usage;  ///< missing if it takes no operand
    Help purpose;
    Reply (Session::*run)(std::string_view operand);
  };
  struct Play {
    Board board;
    Coach coach;
  };

  static std::span<const Command> commands();
  static std::vector<std::string_view> command_names();

  Reply interpret(std::string_view line);
  Reply attempt(std::string_view line);
  Reply stamped(Reply reply);
  Play& play();
  Reply start(Puzzle puzzle);
  Reply change_rule(const RuleChange& change);
  /// `operand` if there is one, and else the last expression that was typed or shown.
  Reply explain(std::string_view operand, Reply::Kind kind);

  Reply help(std::string_view operand);
  Reply deal(std::string_view operand);
  Reply cards(std::string_view operand);
  Reply target(std::string_view operand);
  Reply rules(std::string_view operand);
  Reply hint(std::string_view operand);
  Reply solve(std::string_view operand);
  Reply undo(std::string_view operand);
  Reply steps(std::string_view operand) { return explain(operand, Reply::Kind::steps); }
  Reply tree(std::string_view operand) { return explain(operand, Reply::Kind::tree); }
  Reply free(std::string_view operand);
  Reply quit(std::string_view operand);

  Request request_;
  Limits limits_;
  bool attended_;
  std::uint64_t deals_ = 0;
  std::optional<Play> play_;  ///< missing while the prompt is a calculator
  Tree last_;
};

}  // namespace make24
