// Grouping statements into offers. An offer is what could be judged as one answer: a calculation, a
// list of steps, some alternatives, a number or a claim.
#pragma once

#include <vector>

#include "verify/extract/extract.hpp"
#include "verify/extract/statements.hpp"
#include "verify/extract/working.hpp"

namespace make24::prose {

struct Offer {
  Statement::Type type = Statement::calculation;
  Stance stance = Stance::plain;
  Joint joint = Joint::none;
  bool is_bare = false;  ///< a calculation with no words around it, or a bare "impossible"
  Answer answer;
  std::vector<Arithmetic> parts;
  bool tries_again = false;  ///< "let me try": the writer is still searching

  /// How many numbers it takes from outside itself.
  [[nodiscard]] std::size_t size() const;
};

/// The statements [begin, end), which make one offer.
struct Group {
  std::size_t begin;
  std::size_t end;
  Answer::Form form;
  std::vector<Arithmetic> parts;  ///< empty if they are still to be worked out
};

/// In the order of the text. Steps that are told from the end, as in `4*6=24, where 4=13-9`, are
/// first put in the order of working.
std::vector<Group> group_statements(const Passage& passage, std::span<Statement> statements);

Offer make_offer(const Passage& passage, std::span<const Statement> statements, Group group);

}  // namespace make24::prose
