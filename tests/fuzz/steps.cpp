// Each line is played as a step. The first byte chooses the rules.
#include "tests/fuzz/properties.hpp"
#include "verify/judge.hpp"
#include "verify/position.hpp"
#include "verify/review.hpp"

void make24::fuzz::try_text(std::string_view text) {
  if (text.empty()) return;
  const auto choice = static_cast<unsigned char>(text.front());
  Rules rules{.use = (choice & 1U) != 0 ? Use::some : Use::all,
              .values = static_cast<Values>((choice >> 2U) % 3),
              .keep_order = (choice & 2U) != 0};
  for (std::size_t each = 0; (choice & 0x80U) != 0 && each < kExtraNames.size(); ++each)
    rules.extras.insert(static_cast<Extra>(each));
  const Hand cards{2, 3, 2, 3, 0, 8};
  Position table({cards, 24}, rules);
  const Judgement whole = judge(text.substr(1), {cards, 24}, rules);
  require_well_formed(whole);
  const Review traced =
      review(whole, text.substr(1), {cards, 24}, rules, {.search = {.effort = 1000}});
  require(!whole.correct() || traced.steps.empty() || !traced.steps.back().refusal,
          "a right answer has only legal steps");

  for (std::size_t begin = 1; begin < text.size();) {
    const std::string_view step = text.substr(begin, text.find('\n', begin) - begin);
    begin += step.size() + 1;
    const std::vector<Rational> before = table.values();
    const Judgement played = table.apply(step);
    require_well_formed(played);
    if (!played.correct()) {
      require(table.values() == before, "a refused step changes nothing");
      continue;
    }
    require(rules.are_general() || table.size() < before.size(), "a step leaves fewer values");

    Rules partial = rules;
    partial.use = Use::some;
    const Verdict verdict =
        judge(print(played.tree, {.keep_tree = true}), {cards, 24}, partial).verdict;
    require(verdict == Verdict::correct || verdict == Verdict::wrong_value ||
                verdict == Verdict::too_large,
            "legal steps compose a legal expression");
  }
}
