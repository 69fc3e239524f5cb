#include "verify/extract/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/text/ascii.hpp"

namespace make24::prose {
namespace {

struct WordList {
  Roles roles;
  std::string_view words;  ///< in lower case, with `|` between them
  std::uint16_t value = 0;
};

// clang-format off
constexpr auto kWordLists = std::to_array<WordList>({
    {role::small,
     "boxed|the|a|an|my|our|your|final|one|just|simply|exactly|precisely|indeed|also|still|really|clearly|"
     "definitely|certainly|obviously|here|now|us|me|be|been|will|would|does|do|did|has|have|having|"
     "any|all|as|in|at|above|last|previous|equal|ok|okay|well|oh|ah|hmm|hm|um|yes|yeah|sorry|"
     "unfortunately|sadly|please|which|like|follows|actually|totally|completely|mathematically|"
     "的|了|就|都|也|还|正好|刚好|恰好|最终|最后|一个|一种|哦|啊|呀|吧|嗯|抱歉|对不起|很遗憾|根本|如下|把|将|上面|刚才"},
    {role::subject, "it|this|that|there|these|those|they|we|you|它|这|那|这个|这样|我们|你"},
    {role::subject | role::copula, "it's|its|that's|thats|there's|theres|here's"},
    {role::copula, "is|are|was|were|would be|will be|should be|must be|是|为|就是|应该是|应为"},
    {role::marker | role::solution,
     "answer|answers|ans|final_answer|答案|答|antwort|réponse|respuesta|resposta|risposta|"
     "ответ|Ответ|答え|정답"},
    {role::solution,
     "solution|solutions|expression|expressions|equation|equations|formula|way|ways|combination|"
     "combinations|arrangement|method|calculation|lösung|solución|решение|Решение|"
     "解|解法|解答|算式|表达式|式子|等式|算法|方法|办法|组合|方案"},
    {role::outcome, "result|total|value|output|conclusion|verdict|sum|product|difference|quotient|结果|结论"},
    {role::label,
     "step|option|method|attempt|try|way|solution|answer|case|approach|part|question|problem|puzzle|"
     "步骤|方法|解法|方案"},
    {role::concludes,
     "so|thus|therefore|hence|finally|altogether|overall|in short|in summary|together|got it|"
     "found|所以|因此|于是|综上|故|总之|∴"},
    {role::corrects,
     "wait|actually|oops|whoops|instead|rather|correction|corrected|i mean|i meant|sorry|but|however|"
     "better|on second thought|on second thoughts|hold on|unused|"
     "等等|等一下|其实|应该是|应为|改成|改为|更正|但|但是|不过|可是|重新"},
    {role::tries,
     "try|trying|tried|attempt|another|alternatively|alternative|what about|how about|maybe|perhaps|"
     "option|试|试试|尝试|另一种|另外|或许|也许"},
    {role::tries | role::corrects, "let me try|let's try|lets try|let us try|i try|try again|试试|再试"},
    {role::aside,
     "check|checking|checked|double-check|double check|verify|verifying|verified|verification|"
     "confirm|proof|why|explanation|explain|breakdown|note|notice|where|recall|remember|tip|hint|"
     "by the way|btw|ps|p.s|fun fact|closest|nearest|largest|biggest|maximum|max|at most|best|"
     "at first|initially|earlier|originally|reasoning|thought|thoughts|compare|unlike|whereas|"
     "steps up to|不超过|"
     "验算|验证|检验|检查|其中|注意|解释|说明|最大|最多|最接近|只能"},
    {role::reason, "because|since|even|no matter|however you|whatever|因为|由于|即使|哪怕"},

    {role::yields,
     "equals|equal|equal to|equals to|equalling|equaling|makes|make|making|gives|give|giving|yields|"
     "yielding|produces|gets|get|getting|leaves|leaving|totals|comes to|comes out to|evaluates to|"
     "simplifies to|results in|resulting in|works out to|works out at|to get|to make|to give|"
     "to obtain|to reach|等于|得|得到|得出|可得|即|即得"},
    {role::then, "then|and|next|after that|afterwards|from which|to which|finally|now|再|然后|接着|最后|并|和|与"},
    {role::either, "or|alternatively|或|或者|或是|还是"},
    {role::modifies,
     "twice|double|doubled|doubling|triple|tripled|thrice|half|halve|halved|third|quarter|square|"
     "squared|cube|cubed|root|power|to the power|raised|factorial|negative|negate|negated|opposite|"
     "reciprocal|inverse|percent|mod|modulo|log|ln|exp|sin|cos|tan|abs|floor|ceil|round|int|"
     "xor|pi|less|more|fewer|sum|product|difference|quotient|"
     "倍|两倍|二倍|一半|平方|立方|次方|根号|开方|阶乘|负|倒数|相反数|翻倍|加倍|减半|的和|的差|的积|的商|之和|之差|之积"},
    {role::verb, "add|adding|added|add on|increase|increased|多", '+'},
    {role::verb, "subtract|subtracting|subtracted|take away|take off|decrease|decreased|less|少", '-'},
    {role::verb, "multiply|multiplying|multiplied|lots of|groups of", '*'},
    {role::verb, "divide|dividing|divided", '/'},
    {role::link, "to|from|by|of|than|with|into|and|for"},
    // These hold an operator or a number, and are none.
    {0, "加油|除了|除此|除非|加减乘除|一下|一共|一次|一遍|一样|一定|一起|十分|over all|"
        "third step|double-checked|once more"},

    {role::negation,
     "not|never|isn't|isnt|aren't|wasn't|doesn't|doesnt|don't|dont|didn't|won't|wouldn't|nothing|"
     "neither|nor|instead of|rather than|anything but|other than|不|不是|并非|并不|而不是|没|未必"},
    {role::right,
     "right|correct|valid|works|work|good|allowed|legal|true|success|perfect|bingo|"
     "对|正确|行|成立|符合|成功|✓|✔|✅|☑|\\checkmark"},
    {role::wrong,
     "wrong|incorrect|invalid|false|illegal|mistake|mistaken|error|nope|fails|failed|fail|no good|"
     "scratch that|ignore that|forget that|never mind|take that back|take it back|just kidding|"
     "错|错误|算错|写错|不对|不行|❌|✗|✘"},
    {role::misses,
     "too big|too small|too high|too low|too large|too much|too little|too many|too few|not enough|"
     "太大|太小|不够"},
    {role::supposes, "if|suppose|supposing|imagine|如果|假如|假设|要是|若"},
    {role::supposes | role::unreal, "wish|wished"},
    {role::unreal, "could|had|were|weren't|能|可以|允许"},
    {role::gives_up,
     "i give up|give up|i don't know|i dont know|i do not know|放弃"},

    {role::no, "no|没有|无|無|不存在|没"},
    {role::none, "none|无|没有"},
    {role::impossible,
     "impossible|unsolvable|insolvable|insoluble|unreachable|unachievable|unattainable|infeasible|"
     "不可能|算不出|算不了|算不到|得不到|得不出|凑不出|凑不成|凑不到|做不到|做不出|解不出|解不了|不可解"},
    {role::possible, "possible|solvable|achievable|reachable|attainable|obtainable|doable|feasible"},
    {role::cannot | role::negation,
     "cannot|can not|can't|cant|can never|could not|couldn't|unable|无法|無法|不能|没法|不可以"},
    {role::make,
     "make|makes|made|making|reach|reaches|reached|reaching|get|gets|getting|obtain|obtained|"
     "obtaining|achieve|achieved|achieving|form|formed|create|created|produce|produces|produced|"
     "solve|solved|solving|do|done|total|equal|equals|give|gives|yield|yields|arrive at|combine|"
     "combined|results in|result in|evaluates to|construct|build|hit|to make|to get|to obtain|"
     "to reach|to give|得到|得出|算出|算到|算成|凑出|凑成|凑到|组成|做到|达到|计算出|等于|求解|解出|完成"},
    {role::exists, "exist|exists|found|available|存在"},
    {role::puzzle,
     "puzzle|problem|task|game|question|hand|case|set|card|cards|number|numbers|digits|integers|"
     "target|goal|given|provided|using|use|uses|used|out|only|each|once|exact|such|arithmetic|basic|"
     "standard|operations|operators|rules|under|particular|can|known|mathematical|whatsoever|"
     "without repeating|without reusing|without repetition|"
     "题|本题|此题|数|数字|牌|点|用|无论|怎么|如何|来|任何"},
    {role::operation,
     "addition|subtraction|multiplication|division|加法|减法|乘法|除法"},
    {role::self, "i|i'm|im|i've|i'll|me|我"},
    {role::believes,
     "think|believe|conclude|afraid|sure|certain|confident|seems that|appears that|seems there is|"
     "appears there is|seems there's|turns out|认为|觉得|确定"},
    {role::doubts,
     "if|whether|unless|suppose|supposing|assume|assuming|when|in case|maybe|perhaps|may|might|"
     "could|probably|possibly|likely|unlikely|seem|seems|seemed|appear|appears|looks|looked|guess|"
     "doubt|unsure|wonder|almost|nearly|sometimes|often|some|either|otherwise|say|says|said|write|"
     "reply|respond|print|return|state|claim|claims|claimed|thought|check|prove|let|let's|tell|thinks|show|determine|decide|hope|hardly|"
     "如果|若|假如|假设|要是|是否|是不是|有没有|可能|也许|或许|大概|好像|似乎|看起来|吗|呢|说|请|输出|回答|以为"},
    {role::limits,
     "without|other|others|else|another|more|further|second|yet|so far|rest|remaining|this way|"
     "that way|like this|like that|this approach|this path|this method|for me|whole|integer|unique|"
     "simple|simpler|easy|obvious|except|besides|but|until|first|alone|time|"
     "其他|其它|别的|剩下|剩余|暂时|还没|不用|不使用|只用|这样|这种|整数|除了|除非|但|唯一"},
});

/// Each at the place of its value.
constexpr auto kNumerals = std::to_array<std::string_view>({
    "zero|零", "one|一", "two|二|两", "three|三", "four|四", "five|五", "six|六", "seven|七", "eight|八",
    "nine|九", "ten|十", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
    "seventeen", "eighteen", "nineteen"});
constexpr auto kTens = std::to_array<std::string_view>({
    "", "", "twenty|二十", "thirty|三十", "forty|四十", "fifty|五十", "sixty|六十", "seventy|七十",
    "eighty|八十", "ninety|九十", "hundred|一百"});
// clang-format on

/// The words, in buckets by how they start, with the longest first in each.
class Dictionary {
 public:
  Dictionary() {
    for (const WordList& list : kWordLists) add(list);
    for (std::size_t n = 0; n < kNumerals.size(); ++n) {
      add({role::numeral, kNumerals[n], static_cast<std::uint16_t>(n)});
    }
    for (std::size_t n = 0; n < kTens.size(); ++n) {
      add({role::numeral, kTens[n], static_cast<std::uint16_t>(10 * n)});
    }
    for (std::vector<WordList>& bucket : buckets_) {
      std::ranges::sort(bucket, std::greater{}, [](const WordList& e) { return e.words.size(); });
    }
  }

  [[nodiscard]] Word find(std::string_view text) const {
    for (const WordList& entry : buckets_[bucket_of(text)]) {
      if (const std::size_t length = match(text, entry.words))
        return {length, entry.roles, entry.value};
    }
    return {};
  }

 private:
  static constexpr std::size_t kBuckets = 1024;

  /// By the first word, or the first character beyond ASCII.
  static std::size_t bucket_of(std::string_view text) {
    constexpr std::size_t kWidestCharacter = 3;
    const bool is_word = is_letter(text.front());
    const std::size_t width = is_word                                           ? text.size()
                              : static_cast<unsigned char>(text.front()) < 0x80 ? 1
                                                                                : kWidestCharacter;
    std::size_t hash = 0;
    for (const char byte : text.substr(0, width)) {
      if (is_word && !is_letter(byte)) break;
      hash = 31 * hash + (static_cast<unsigned char>(byte) | 0x20U);
    }
    return hash % kBuckets;
  }

  /// How much of `text` spells `word`, which must not end in the middle of a longer one.
  static std::size_t match(std::string_view text, std::string_view word) {
    constexpr std::string_view kCurlyApostrophe = "’";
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

  void add(WordList list) {
    while (!list.words.empty()) {
      const std::string_view word = list.words.substr(0, list.words.find('|'));
      list.words.remove_prefix(std::min(word.size() + 1, list.words.size()));
      std::vector<WordList>& bucket = buckets_[bucket_of(word)];
      auto known = std::ranges::find(bucket, word, &WordList::words);
      if (known == bucket.end()) known = bucket.insert(known, {0, word});
      known->roles |= list.roles;
      known->value |= list.value;
    }
  }

  std::array<std::vector<WordList>, kBuckets> buckets_;
};

}  // namespace

Word look_up(std::string_view text) {
  static const Dictionary dictionary;
  return dictionary.find(text);
}

}  // namespace make24::prose
