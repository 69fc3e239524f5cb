// The grammar of JSON as Python writes it: RFC 8259, with NaN and Infinity.
#include <tao/pegtl.hpp>

#include "batch/fields/json_text.hpp"
#include "support/text/byte_block.hpp"

namespace make24 {
namespace json_grammar {

namespace pegtl = tao::pegtl;
using pegtl::at, pegtl::digit, pegtl::one, pegtl::opt, pegtl::plus, pegtl::rep, pegtl::seq,
    pegtl::sor, pegtl::star, pegtl::xdigit;

/// Any number of characters that stand for themselves in a string, or are line breaks. Most of a
/// file is these, so they are taken a block at a time.
struct plain {
  using rule_t = plain;
  using subs_t = pegtl::empty_list;

  template <typename Input>
  static bool match(Input& in) {
    const std::string_view text(in.current(), in.size());
    const auto is_stop = [](auto byte, auto next) {
      const auto is_no_n = (next < 'n') | (next >= 'o');
      return (byte < ' ') | (byte == '"') | ((byte == '\\') & is_no_n);
    };
    // Most strings are short names.
    std::size_t end = find_pair<NarrowBlock>(text.substr(0, NarrowBlock::kSize + 1), 0, is_stop);
    if (end >= NarrowBlock::kSize) {
      end = with_widest_block(text.size(),
                              [=]<typename Block> { return find_pair<Block>(text, end, is_stop); });
    }
    in.bump_in_this_line(end);
    return true;
  }
};

// clang-format off

// One character decides every choice, so the first thing found missing is the damage.
struct damage : pegtl::success {};
template <typename Rule> struct expect : sor<Rule, damage> {};

struct space : star<one<' ', '\n', '\r', '\t'>> {};

// number = "-"? ("0" | [1-9] digit*) ("." digit+)? ([eE] [+-]? digit+)?
struct number : seq<opt<one<'-'>>, sor<one<'0'>, plus<digit>>, opt<one<'.'>, plus<digit>>,
                    opt<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>>> {};
struct word : sor<TAO_PEGTL_STRING("true"), TAO_PEGTL_STRING("false"), TAO_PEGTL_STRING("null"),
                  TAO_PEGTL_STRING("NaN"), TAO_PEGTL_STRING("Infinity"), TAO_PEGTL_STRING("-Infinity")> {};

// string = '"' (plain | "\" escape)* '"'
struct escape : sor<one<'"', '\\', '/', 'b', 'f', 'n', 'r', 't'>, seq<one<'u'>, rep<4, xdigit>>> {};
struct string : seq<one<'"'>, plain, star<one<'\\'>, escape, plain>, expect<one<'"'>>> {};

// array = "[" (value ("," value)*)? "]"        object = "{" (member ("," member)*)? "}"
template <typename Item, char Close>
struct items : seq<space, sor<one<Close>, seq<Item, space, star<one<','>, space, Item, space>,
                                              expect<one<Close>>>>> {};
template <typename Name, typename Value>
struct member : seq<expect<Name>, space, expect<one<':'>>, space, Value> {};
template <typename Name, typename Value>
struct container : sor<seq<one<'{'>, items<member<Name, Value>, '}'>>,
                       seq<one<'['>, items<Value, ']'>>> {};

struct value;
struct nested : container<string, value> {};
struct value : expect<sor<string, number, word, seq<at<one<'{', '['>>, nested>>> {};

// The same at the top, under names that actions can tell apart.
struct item_name : seq<string> {};
struct item : seq<value> {};
struct text : seq<space, sor<container<item_name, item>, seq<pegtl::not_at<one<'{', '['>>, value>>,
                  space, expect<pegtl::eof>> {};

// clang-format on

struct Scan {
  const char* begin;
  JsonVisitor& visitor;
  std::string_view name;
  std::size_t depth = 1;
  std::optional<JsonError> error;

  bool fail(const char* where, bool too_deep) {
    if (!error) error = {static_cast<std::size_t>(where - begin), too_deep};
    return false;
  }
};

template <typename Rule>
struct Action : pegtl::nothing<Rule> {};

template <>
struct Action<damage> {
  template <typename Match>
  static bool apply(const Match& match, Scan& scan) {
    return scan.fail(match.begin(), false);
  }
};

template <>
struct Action<item_name> {
  template <typename Match>
  static void apply(const Match& match, Scan& scan) {
    scan.name = match.string_view();
  }
};

template <>
struct Action<item> {
  template <typename Match>
  static void apply(const Match& match, Scan& scan) {
    scan.visitor.visit(scan.name, match.string_view());
  }
};

/// PEGTL's own `limit_depth` throws, and keeps its count in the input.
template <>
struct Action<nested> : pegtl::maybe_nothing {
  template <typename Rule, pegtl::apply_mode Apply, pegtl::rewind_mode Rewind,
            template <typename...> class Actions, template <typename...> class Control,
            typename Input>
  static bool match(Input& in, Scan& scan) {
    if (scan.depth == kMaxJsonDepth) return scan.fail(in.current(), true);
    ++scan.depth;
    const bool matched = pegtl::match<Rule, Apply, Rewind, Actions, Control>(in, scan);
    --scan.depth;
    return matched;
  }
};

}  // namespace json_grammar

// Flattened, since the rules are tiny and calling them would cost more than they do.
[[gnu::flatten]] std::optional<JsonError> scan_json(std::string_view json, JsonVisitor& visitor) {
  namespace pegtl = tao::pegtl;
  json_grammar::Scan scan{json.data(), visitor};
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> input(
      json.data(), json.size(), "");
  pegtl::parse<json_grammar::text, json_grammar::Action>(input, scan);
  return scan.error;
}

}  // namespace make24
