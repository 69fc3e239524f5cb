// Every sentence in English.

#include "report/messages/catalogue.hpp"

#define MAKE24_INCLUDES
#include "report/messages/english_batch.inc"
#include "report/messages/english_game.inc"
#include "report/messages/english_judge.inc"
#include "report/messages/english_lead.inc"
#include "report/messages/english_solver.inc"
#include "report/messages/english_stats.inc"
#include "report/messages/english_web.inc"
#undef MAKE24_INCLUDES

namespace make24 {

Catalogue english() {
  // clang-format off
  static constexpr Sentence kSentences[] = {
#include "report/messages/english_lead.inc"
#include "report/messages/english_judge.inc"
#include "report/messages/english_solver.inc"
#include "report/messages/english_web.inc"
#include "report/messages/english_game.inc"
#include "report/messages/english_batch.inc"
#include "report/messages/english_stats.inc"
  };
  // clang-format on
  return {.sentences = kSentences, .comma = ", ", .last_and = " and ", .last_or = " or "};
}

}  // namespace make24
