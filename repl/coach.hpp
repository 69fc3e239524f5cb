// What the solver can tell a player of one puzzle: hints, and which solutions are still to find.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ast/print.hpp"
#include "repl/board.hpp"
#include "solver/solve.hpp"

namespace make24 {

/// Every call must be given the same board.
class Coach {
 public:
  Coach(Distinct distinct, PrintOptions print_options)
      : distinct_(distinct), print_options_(print_options) {}

  /// Notes a right answer. Nobody asked for a search here, so it is kept to a moment.
  FoundSoFar record(const Board& board, const Tree& answer, Limits limits);

  /// The next of three hints towards a solution that has not been found, from the values now on the
  /// table. The last gives it away, and sets `shown`.
  Reply hint(const Board& board, const Limits& limits, Tree& shown);

  /// Lists at most `most` solutions, and sets `shown` to the first.
  Reply list(const Board& board, std::size_t most, const Limits& limits, Tree& shown) const;

 private:
  struct Solution {
    std::string key;
    std::string text;
  };
  struct Known {
    std::vector<Solution> solutions;  ///< the simplest first
    bool complete;
  };
  struct Route {
    std::string table;           ///< as it was shown when the route was found
    std::vector<Rational> from;  ///< its values, in an arrangement that leads to the target
    std::vector<Tree> made_by;   ///< the expression of cards behind each
    Tree plan;                   ///< over positions in `from`
    int stage = 0;
  };

  const Known& known(const Board& board, Limits limits);
  /// Sets `route_` if there is one. Says whether there is, or nothing if the search was stopped.
  std::optional<bool> find_route(const Board& board, const Limits& limits);
  Reach find_plan(const Board& board, const std::vector<Rational>& values, const Limits& limits);
  void tell(Route& route, const Board& board, Reply& reply, Tree& shown) const;

  Distinct distinct_;
  PrintOptions print_options_;
  std::optional<Known> known_;
  std::map<std::string, std::string> found_;  ///< answers by their keys
  std::optional<Route> route_;
};

}  // namespace make24
