// Every sentence in Simplified Chinese.

#include "report/messages/catalogue.hpp"

#define MAKE24_INCLUDES
#include "report/messages/chinese_batch.inc"
#include "report/messages/chinese_game.inc"
#include "report/messages/chinese_judge.inc"
#include "report/messages/chinese_lead.inc"
#include "report/messages/chinese_solver.inc"
#include "report/messages/chinese_stats.inc"
#include "report/messages/chinese_web.inc"
#undef MAKE24_INCLUDES

namespace make24 {

Catalogue chinese() {
  // clang-format off
  static constexpr Sentence kSentences[] = {
#include "report/messages/chinese_lead.inc"
#include "report/messages/chinese_judge.inc"
#include "report/messages/chinese_solver.inc"
#include "report/messages/chinese_web.inc"
#include "report/messages/chinese_game.inc"
#include "report/messages/chinese_batch.inc"
#include "report/messages/chinese_stats.inc"
  };
  // clang-format on
  return {.sentences = kSentences, .comma = "、", .last_and = " 和 ", .last_or = " 或 "};
}

}  // namespace make24
