#include "verify/extract/vocabulary.hpp"

#include <array>

namespace make24::prose {
namespace {

struct WordList {
  Roles roles;
  Text words;  ///< in lower case, with `|` between them. A word may be in several lists.
};

struct SignList {
  Kind kind;
  Text signs;
  char value = 0;
  bool respelt = false;  ///< the grammar does not know them
};

// clang-format off
constexpr auto kWordLists = std::to_array<WordList>({
    {role::small,
     "the|a|an|my|our|it|this|that|there|there's|these|those|we|you|us|be|been|was|will|would|do|does|did|"
     "has|have|which|also|just|still|really|exactly|indeed|all|final|above|here|use|think|hmm|oh|"
     "sorry|unfortunately|first|的|了|就|都|也|这|那|这个|正好|最终|先|算|把|抱歉"},
    {role::small | role::self, "i|i'm|im|我"},
    {role::small | role::marker, "answer|答案|答"},
    {role::label, "step|round|option|attempt|method|question|problem|q|target|步骤|第"},

    {role::letter, "a|j|q|k|t|x"},
    {role::verb,
     "add|adding|added|subtract|subtracting|subtracted|multiply|multiplying|multiplied|divide|"
     "dividing|divided|increased|decreased|more|less|extra|away|sum|product|difference|quotient|多|少|的和|的差|的积|的商"},
    {role::modifies,
     "twice|thrice|double|doubled|triple|tripled|half|halve|halved|third of|quarter of|lots of|square|squared|"
     "cube|cubed|root|power|raised|factorial|negative|negate|negated|negation|opposite|reciprocal|inverse|percent|itself|"
     "hundred|thousand|million|billion|trillion|dozen|tenths|hundredths|万|亿|"
     "mod|modulo|log|xor|pi|倍|一半|平方|立方|次方|根号|开方|阶乘|负|倒数|相反数"},
    {role::yields | role::small,
     "is|are|it's|its|that's|i get|i got|we get|got|result|value|是|为|结果"},
    {role::yields | role::make,
     "equals|equal|equal to|makes|make|making|gives|give|giving|yields|get|gets|total|total of|"
     "evaluates to|results in|to get|to make|等于|得|得到|得出"},

    {role::then, "then|and|next|now|finally|lastly|after that|再|然后|接着|最后"},
    {role::so, "so|thus|therefore|hence|所以|因此"},
    {role::but, "but|however|但|但是|不过|而是"},
    {role::either, "or|alternatively|或|或者|还是"},
    {role::reason,
     "because|since|where|by adding|by subtracting|by multiplying|by dividing|因为|其中"},
    {role::check,
     "check|checking|double check|double-check|verify|verifying|verification|proof|why|explanation|"
     "note|also tried|first tried|closest|largest|steps up to|验算|验证|检验|注意|最大|最接近|不超过"},
    {role::tries, "try|trying|another|alternatively|试|尝试"},
    {role::corrects,
     "wait|actually|oops|sorry|correction|i mean|i meant|instead|on second thought|try again|"
     "等等|其实|应该是|改成|改为|更正"},

    {role::negation,
     "not|never|isn't|isnt|doesn't|doesnt|don't|dont|didn't|won't|instead of|rather than|"
     "anything but|≠|!=|\\neq|\\ne|不|不是|并非"},
    {role::right,
     "right|correct|valid|good|fine|ok|okay|true|verified|confirmed|"
     "work|works|allowed|it|possible|answer|solution|quite|对|正确|行"},
    {role::wrong,
     "wrong|incorrect|invalid|impossible|false|no good|mistake|error|nope|fails|rejected|retract|disregard|scratch that|ignore that|"
     "never mind|give up|don't know|no idea|unknown|undetermined|n/a|不知道|未知|错|错误|算错|❌|✗|✘"},
    {role::supposes | role::doubts, "if|suppose|如果|假如|要是"},
    {role::supposes | role::unreal, "wish"},
    {role::unreal, "could|had|were|allowed|能|可以"},

    {role::no, "no|there isn't|there is not|does not have|doesn't have|没有|无|無|不存在"},
    {role::solution,
     "solution|solutions|expression|expressions|equation|combination|way to|possible way|解|解法"},
    {role::cannot | role::negation,
     "cannot|can not|can't|cant|can never|unable|无法|無法|不能|没法|没有办法"},
    {role::make,
     "made|reach|reached|obtain|obtained|achieve|achieved|form|solve|solved|done|arrive at|"
     "算出|凑出|凑成|组成"},
    {role::possible, "possible|solvable|achievable|reachable|exist"},
    {role::impossible,
     "impossible|unsolvable|unreachable|不可能|算不出|得不到|凑不出|凑不成|做不到|没有答案"},
    {role::none, "none|无"},
    {role::puzzle,
     "to|of|for|from|by|with|using|used|only|each|once|one|any|such|valid|exists|found|can|puzzle|"
     "problem|hand|set|card|cards|number|numbers|integers|target|the given|the allowed|the four|"
     "basic|arithmetic|operations|parentheses|addition, subtraction|i think|i believe|i conclude|"
     "i found|i'm sure|it seems that|题|此题|道|组|个|张|数|数字|牌|点|用|来|怎么|我觉得"},
    {role::doubts,
     "whether|unless|when|maybe|perhaps|might|probably|either|say|without|yet|so far|alone|"
     "possible that|see if|可能|也许|是否|是不是|吗"},
    {role::puzzle, "without repeating|without reusing"},

    // These hold a listed word, and do not mean it.
    {0, "why not|thanks a million|sorry for|not sure|not only|more or less|had to|were to|加油|除了|加减乘除|加法|减法|乘法|除法|不错|没错|对不对|"
        "一下|一共|一次|一样|一定|一个|一种|十分|万一|万岁|千万|未知数"},
});

// Operators are listed only where prose needs to know them. Any sign that is not here goes to the
// grammar, which reads it or refuses it.
constexpr auto kSignLists = std::to_array<SignList>({
    {Kind::sign, "plus|加|加上|➕", '+'},
    {Kind::sign, "minus|减|減|减去|减掉|−|–|—|－|‐|‑|‒|➖", '-'},
    {Kind::sign, "times|multiplied by|乘|乘以|乘上|✖|✕", '*'},
    {Kind::sign, "divided by|over|除|除以|➗", '/'},
    {Kind::sign, "add", '+', true},
    {Kind::sign, "subtract|take away", '-', true},
    {Kind::sign, "multiply by|times by|\\u00d7", '*', true},
    {Kind::sign, "divide by|\\u00f7", '/', true},
    {Kind::sign, "<sup>|</sup>|<sub>|</sub>|<del>|</del>|<strike>|</strike>|❗|🔟"},
    {Kind::prefix, "√|∛|sqrt|\\sqrt|\\frac|\\dfrac|\\tfrac|\\cfrac"},
    {Kind::prefix,
     "sin|cos|tan|cot|sec|csc|sinh|cosh|tanh|coth|asin|acos|atan|arcsin|arccos|arctan|sine|cosine|"
     "tangent|ln|lg|log|logarithm|exp|cbrt|abs|absolute value|floor|ceil|ceiling|round|trunc|int|"
     "frac|sgn|sign|gamma|erf", kFunctionName},
    {Kind::suffix, "!|！", '!'},
    {Kind::suffix, "⁻|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹"},
    {Kind::equals, "=|＝|≈|🟰|\\approx"},
    {Kind::equals, "==|=~|= ~", '=', true},
    {Kind::open, "(|[|（|［|【|｛|\\{"},
    {Kind::close, ")|]|）|］|】|｝|\\}"},
    {Kind::open, "〔", '(', true},
    {Kind::close, "〕", ')', true},

    {Kind::word,
     "simply|namely|like|as|find|consider|compute|calculate|calculating|evaluate|take|write|uses|"
     "solves|ans|formula|calculation|qed|即|算式|表达式|计算", kHarmlessWord},
    {Kind::comma, ",|;|，|、|；"},
    {Kind::colon, ":|："},
    {Kind::stop, ".|。|．|…|\\dots|\\ldots|\\cdots"},
    {Kind::question, "?|？"},
    {Kind::ornament, "#|<|>|•|～|\\checkmark|\\square|\\blacksquare|\\qed|\\therefore"},
    {Kind::pause,
     "->|-->|=>|==>|→|⇒|⟶|⟹|➡|\\to|\\rightarrow|\\longrightarrow|\\implies", '='},
    {Kind::line_break, "\\newline"},
    {Kind::blank,
     "\"|'|“|”|‘|’|「|」|«|»|`|$|&|&nbsp;|<b>|</b>|<i>|</i>|<em>|</em>|<strong>|</strong>|<code>|</code>|"
     "\\(|\\)|\\[|\\]|\\,|\\;|\\:|\\!|\\quad|\\qquad|\\left|\\right|\\displaystyle|\\large|\\bf"},
    {Kind::wrapper,
     "\\text|\\textbf|\\textit|\\texttt|\\textrm|\\textsf|\\mathbf|\\mathrm|\\mathit|\\mathtt|\\boldsymbol|\\bm|"
     "\\mbox|\\underline|\\big|\\bigl|\\bigr|\\bigg|\\biggl|\\biggr"},
    {Kind::wrapper, "\\boxed|boxed|\\fbox|\\framebox", 'b'},
    {Kind::wrapper, "\\underbrace", 'u'},
    {Kind::setting, "\\begin|\\end|\\color|\\textcolor|\\hspace|\\tag"},
});

/// Each at the place of its value, and then the tens.
constexpr auto kNumerals = std::to_array<Text>({
    "zero|零", "one|一", "two|二|两", "three|三", "four|四", "five|五", "six|六", "seven|七", "eight|八",
    "nine|九", "ten|十", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
    "seventeen", "eighteen", "nineteen", "twenty|二十", "thirty|三十", "forty|四十", "fifty|五十"});
// clang-format on

/// A hash table by how a spelling starts. Each bucket is a linked list.
class Dictionary {
 public:
  Dictionary() {
    for (const auto& [roles, words] : kWordLists) add(words, {.roles = roles, .kind = Kind::word});
    for (std::size_t n = 0; n < kNumerals.size(); ++n) {
      const auto value = static_cast<std::uint8_t>(n <= 20 ? n : 10 * (n - 18));
      add(kNumerals[n], {.roles = role::numeral, .kind = Kind::word, .value = value});
    }
    for (const auto& [kind, signs, value, respelt] : kSignLists) {
      const Roles roles = kind == Kind::pause ? Roles{role::yields} : 0;
      add(signs, {{}, roles, kind, static_cast<std::uint8_t>(value), respelt});
    }
  }

  [[nodiscard]] Token find(Text text, std::size_t at) const {
    text.remove_prefix(at);
    Token found;
    std::size_t longest = 0;
    for (std::size_t n = first_[bucket_of(text)]; n != 0; n = entries_[n].next) {
      if (const std::size_t length = match(text, entries_[n].spelling); length > longest) {
        longest = length;
        found = entries_[n].token;
      }
    }
    found.span = span_between(at, at + longest);
    return found;
  }

 private:
  static constexpr std::size_t kBuckets = 2048;

  struct Entry {
    Text spelling;
    Token token;
    std::uint16_t next = 0;
  };

  /// By the first word or command, or else the first byte or so.
  static std::size_t bucket_of(Text text) {
    std::size_t hash = static_cast<unsigned char>(to_lower(text[0]));
    if (hash >= 0x80) {
      for (const char byte : text.substr(1, hash >= 0xE0 ? 2 : 1))
        hash = 31 * hash + static_cast<unsigned char>(byte);
    } else if (is_letter(text[0]) || text[0] == '\\') {
      for (std::size_t at = 1; at < text.size() && is_letter(text[at]); ++at)
        hash = 31 * hash + static_cast<unsigned char>(to_lower(text[at]));
    }
    return hash % kBuckets;
  }

  /// How much of `text` spells `word`, which must not end in the middle of a longer one.
  static std::size_t match(Text text, Text word) {
    constexpr Text kCurlyApostrophe = "’";
    std::size_t at = 0;
    for (const char expected : word) {
      if (at < text.size() && to_lower(text[at]) == expected) {
        ++at;
      } else if (expected == '\'' && text.substr(at).starts_with(kCurlyApostrophe)) {
        at += kCurlyApostrophe.size();
      } else {
        return 0;
      }
    }
    return at < text.size() && is_letter(word.back()) && is_letter(text[at]) ? 0 : at;
  }

  void add(Text spellings, Token token) {
    while (!spellings.empty()) {
      const Text spelling = spellings.substr(0, spellings.find('|'));
      spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
      std::uint16_t& first = first_[bucket_of(spelling)];
      std::size_t known = first;
      while (known != 0 && entries_[known].spelling != spelling) known = entries_[known].next;
      if (known == 0) {
        entries_.push_back({spelling, token, first});
        first = static_cast<std::uint16_t>(entries_.size() - 1);
      } else {
        const Roles roles = entries_[known].token.roles | token.roles;
        entries_[known].token = token;
        entries_[known].token.roles = roles;
      }
    }
  }

  std::vector<Entry> entries_{1};  ///< 0 ends a list
  std::array<std::uint16_t, kBuckets> first_{};
};

}  // namespace

Token look_up(Text text, std::size_t at) {
  static const Dictionary dictionary;
  return dictionary.find(text, at);
}

}  // namespace make24::prose
