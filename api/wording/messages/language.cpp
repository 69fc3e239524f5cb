// The sentences about operators, rules, and text that does not parse.

#include "api/wording/messages/catalogue.hpp"
#include "ast/operator.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "eval/rules/rules.hpp"
#include "grammar/parse_error.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kLanguageSentences[] = {
    // ---- Operators
    {Operator::add, "addition", "加法"},
    {Operator::subtract, "subtraction", "减法"},
    {Operator::multiply, "multiplication", "乘法"},
    {Operator::divide, "division", "除法"},
    {Operator::negate, "a minus sign", "负号"},
    {Operator::power, "a power", "乘方"},
    {Operator::floor_divide, "floor division", "整除"},
    {Operator::remainder, "a remainder", "取余"},
    {Operator::factorial, "a factorial", "阶乘"},
    {Operator::double_factorial, "a double factorial", "双阶乘"},
    {Operator::square_root, "a root", "开方"},
    {Operator::cube_root, "a cube root", "开立方"},

    // ---- Text that does not parse. The values are the culprit, its column and a limit.
    {ErrorKind::empty_expression, "the expression is empty", "算式是空的"},
    {ErrorKind::unfinished, "a number is missing at the end", "末尾少了一个数"},
    {ErrorKind::expected_operand, "expected a number or an opening bracket, not {0:quote} at column {1}",
     "第 {1} 个字符处应是数字或左括号，而不是 {0:quote}"},
    {ErrorKind::expected_operator, "expected an operator, not {0:quote} at column {1}",
     "第 {1} 个字符处应是运算符，而不是 {0:quote}"},
    {ErrorKind::unclosed_bracket, "{0:quote} at column {1} is never closed",
     "第 {1} 个字符处的 {0:quote} 缺少右括号"},
    {ErrorKind::mismatched_bracket, "{0:quote} at column {1} closes another kind of bracket",
     "第 {1} 个字符处的 {0:quote} 与左括号不是同一种"},
    {ErrorKind::unopened_bracket, "{0:quote} at column {1} closes nothing",
     "第 {1} 个字符处的 {0:quote} 缺少左括号"},
    {ErrorKind::ambiguous_product, "{0:quote} at column {1} is ambiguous after a division: write a / b * (c) or a / (b * (c))",
     "第 {1} 个字符处的 {0:quote} 紧跟在除法后面，有歧义：请写成 a / b * (c) 或 a / (b * (c))"},
    {ErrorKind::ambiguous_factorial, "{0:quote} at column {1} is ambiguous: show in brackets what it applies to, as in (√4)! or √(4!)",
     "第 {1} 个字符处的 {0:quote} 有歧义：请用括号标明它作用于哪一部分，如 (√4)! 或 √(4!)"},
    {ErrorKind::root_with_index, "{0:quote} at column {1} starts a root with an index: write it as a power, such as 8^(1/3)",
     "第 {1} 个字符处的 {0:quote} 是带根指数的根式：请写成乘方，如 8^(1/3)"},
    {ErrorKind::incomplete_fraction, "\\frac needs two parts in braces; one is missing at column {1}",
     "\\frac 需要两组花括号，第 {1} 个字符处少了一组"},
    {ErrorKind::improper_mixed_number, "{0:quote} at column {1} is not a mixed number; put an operator before the fraction",
     "第 {1} 个字符处的 {0:quote} 不是带分数，分数前面又少了运算符"},
    {ErrorKind::unexpected_equals, "{0:quote} at column {1} makes an equation; give one expression",
     "第 {1} 个字符处的 {0:quote} 使它成了等式；请只写一个算式"},
    {ErrorKind::empty_hand, "the hand is empty", "手牌是空的"},
    {ErrorKind::unknown_card, "{0:quote} at column {1} is not a card: use a number such as 7, -2, 8/3 or 2.5, or A, J, Q or K",
     "第 {1} 个字符处的 {0:quote} 不是一张牌：请用 7、-2、8/3、2.5 这样的数，或 A、J、Q、K"},
    {ErrorKind::card_too_large, "{0:quote} at column {1} is too large for a card: no numerator or denominator may be above 10^18",
     "第 {1} 个字符处的 {0:quote} 太大，不能作为牌：分子和分母都不能超过 10^18"},
    {ErrorKind::rounded_card, "{0:quote} at column {1} looks rounded, and a card must be exact: write a fraction such as 8/3",
     "第 {1} 个字符处的 {0:quote} 像是近似值，而牌必须是精确的数：请写成 8/3 这样的分数"},
    {ErrorKind::too_many_cards, "a hand holds at most {2} cards", "一手牌最多 {2} 张"},
    {ErrorKind::too_deep, "more than {2} levels of brackets and signs",
     "括号和符号嵌套超过了 {2} 层"},
    {ErrorKind::too_many_numbers, "more than {2} numbers", "数字超过了 {2} 个"},
    {ErrorKind::number_too_long, "{0:quote} at column {1} has more than {2} digits",
     "第 {1} 个字符处的 {0:quote} 超过了 {2} 位"},
    {ErrorKind::too_many_digits, "more than {2} digits in all", "数字的总位数超过了 {2}"},
    {ErrorKind::text_too_long, "the text is longer than {2} MiB", "文本超过了 {2} MiB"},

    // ---- Why a minus sign is refused
    {NegationBan::by_rule, "a minus sign before a card or bracket is not allowed by these rules",
     "按当前规则，牌或括号前不能加负号"},
    {NegationBan::kept_order, "a minus sign before a card or bracket is not allowed when the cards keep their order",
     "牌的顺序固定时，牌或括号前不能加负号"},
    {NegationBan::missing_operator, "a minus sign before a card or bracket is allowed only if the operators include both + and -",
     "只有加法和减法都允许时，牌或括号前才能加负号"},
    {NegationBan::negative_target, "a minus sign before a card or bracket is not allowed when the target is negative",
     "目标是负数时，牌或括号前不能加负号"},
    {NegationBan::negative_card, "with a negative card in the hand, a minus sign is allowed only as part of that card or between two operands",
     "手牌里有负数时，负号只能用来写这张牌，不能加在别的牌或括号前"},
    {NegationBan::in_exponent, "a minus sign before a card or bracket is not allowed in an exponent",
     "指数里不能在牌或括号前加负号"},

    // ---- Puzzles
    {PuzzleError::bad_hand, "in the hand {0:quote}, {1}", "手牌 {0:quote} 有误：{1}"},
    {PuzzleError::card_too_large, "{0} is above the largest card, 10^18",
     "{0} 超过了最大的牌 10^18"},
    {PuzzleError::bad_target, "the target {0:quote} is not a number such as 24, -7, 1/3 or 2.5",
     "目标 {0:quote} 不是一个数，请写成 24、-7、1/3 或 2.5 这样"},
    {PuzzleError::target_too_large, "the target is too large: {0}", "目标太大：{0}"},
    {PuzzleError::target_divides_by_zero, "the target {0:quote} divides by zero",
     "目标 {0:quote} 的分母是 0"},
    {PuzzleError::rounded_target, "the target {0:quote} looks rounded, and a target must be exact: write a fraction, such as 1/3 or 333/1000",
     "目标 {0:quote} 像是近似值，而目标必须是精确的数：请写成分数，如 1/3 或 333/1000"},
    {PuzzleError::two_targets, "the hand has its own target, {0}, and {--target} is {1}: leave one out",
     "这手牌自带目标 {0}，而 {--target} 是 {1}：请只保留一个"},
    {PuzzleError::face_value, "read as {0}, but {1}", "已读作 {0}，但{1}"},
    {PuzzleError::no_target, "no target is given, and these rules have any from {0} to {1}: set {--target}",
     "没有给出目标，而这套规则的目标可以是 {0} 到 {1} 中的任何数：请设定 {--target}"},
    {PuzzleError::split_number, "in the hand {0:quote}, {1:quote} can be read in two ways: write cards as in '1000 2.5 7', with a space between them and no mark for thousands",
     "手牌 {0:quote} 中的 {1:quote} 有两种读法：请写成 '1000 2.5 7' 这样，牌与牌之间用空格，不加千位分隔符"},
    {PuzzleError::run_together, "the hand {0:quote} may be one card or several: put spaces between the cards, or write one card as [{0}]",
     "手牌 {0:quote} 可能是一张牌，也可能是几张：多张牌之间请加空格，一张牌请写成 [{0}]"},

    // ---- The rules, as a worksheet tells them
    {Extra::power, "powers (2³)", "乘方（2³）"},
    {Extra::sqrt, "exact square roots (√9)", "开得尽的平方根（√9）"},
    {Extra::factorial, "factorials (3!\u00A0=\u00A03×2×1)", "阶乘（3!\u00A0=\u00A03×2×1）"},
    {Extra::double_factorial, "double factorials (6!!\u00A0=\u00A06×4×2)",
     "双阶乘（6!!\u00A0=\u00A06×4×2）"},
    {Extra::join, "digits side by side (44)", "数字拼接（44）"},
    {Extra::point, "a decimal point (.4)", "小数点（.4）"},
    {Extra::negation, "a minus sign in front (−4)", "负号（−4）"},
    {Extra::zero_to_zero, "0⁰\u00A0=\u00A01", "0⁰\u00A0=\u00A01"},
};
// clang-format on

static_assert(kLanguageSentences[kOperators.size() - 1].kind == kOperators.back().op,
              "the sentences must start with a name for each operator, in order");
static_assert(Sentences(kLanguageSentences).last(kExtraNames.size()).front().kind == Extra{},
              "the sentences must end with a phrase for each Extra");

Sentences language_sentences() { return kLanguageSentences; }

}  // namespace make24
