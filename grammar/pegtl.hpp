// How we use PEGTL, the library that turns rules into a parser. Versions 3 and 4 differ only here.
#pragma once

// Not all of it: its readers of files are slow to compile.
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/version.hpp>
#if TAO_PEGTL_VERSION_MAJOR >= 4
#include <tao/pegtl/base_input.hpp>
#include <tao/pegtl/pegtl_string.hpp>
#include <tao/pegtl/unicode/utf8.hpp>
#else
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/utf8.hpp>
#endif

#include "grammar/parse_error.hpp"

namespace make24::grammar {

namespace pegtl = tao::pegtl;
using pegtl::at, pegtl::not_at, pegtl::one, pegtl::opt, pegtl::plus, pegtl::seq, pegtl::sor,
    pegtl::star;

/// Matches the text of `state`, and runs the actions on it. Lines and columns are not counted, as
/// they are worked out only for an error, from its span.
template <typename Grammar, template <typename...> class Action, typename State>
void match_text(State& state) {
  const std::string_view text = state.text();
#if TAO_PEGTL_VERSION_MAJOR >= 4
  pegtl::base_input<> input(text);
#else
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf_crlf, const char*> input(text, "");
#endif
  pegtl::parse<Grammar, Action>(input, state);
}

/// The action that hands a rule's span to one method of the parser's state, after `Arguments`.
template <auto Method, auto... Arguments>
struct Call {
  template <typename Match, typename State>
  static void apply(const Match& match, State& state) {
    const char* const start = state.text().data();
    (state.*Method)(Arguments..., Span{static_cast<std::uint32_t>(match.begin() - start),
                                       static_cast<std::uint32_t>(match.end() - start)});
  }
};

}  // namespace make24::grammar
