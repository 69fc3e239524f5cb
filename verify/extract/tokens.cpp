#include "verify/extract/tokens.hpp"

#include <algorithm>
#include <string>

#include "grammar/tokens.hpp"

namespace make24::prose {
namespace {

/// Of any kind that stays within a line, as `\,` does.
bool is_spacing(Text text) {
  if (text.find_first_not_of(' ') == kNowhere) return true;
  grammar::Input input(text.data(), text.size(), "");
  return text.find_first_of("\n\r$()[]") == kNowhere && !text.ends_with('\\') &&
         grammar::pegtl::parse<grammar::seq<grammar::rare_gap, grammar::pegtl::eof>>(input);
}

/// Whether `next` is written as it stands, with at most a space between `span` and it.
bool follows_plainly(Text text, Span span, const Token& next) {
  return !next.respelt && !next.glued &&
         (next.span.begin == span.end ||
          (next.span.begin == span.end + 1 && text[span.end] == ' '));
}

/// Spaces are kept, and anything else between two tokens was a wrapper.
void write_gap(Text text, const Token& before, const Token& token, Excerpt& out) {
  if (token.glued) return;
  const Span gap{std::min(before.span.end, token.span.begin), token.span.begin};
  const Text between = gap.in(text);
  const bool is_phrase = (token.respelt && token.is(Kind::infix, Kind::equals)) ||
                         (before.respelt && before.is(Kind::infix, Kind::equals));
  if (!is_spacing(between) || (between.empty() && is_phrase)) {
    out.append(" ", gap);
  } else {
    out.append(between, gap);
  }
}

}  // namespace

bool Passage::has(Run run, Roles roles) const {
  for (std::size_t at = run.begin; at < run.end; ++at) {
    if (tokens[at].has(roles)) return true;
  }
  return false;
}

Run Passage::math_from(std::size_t at) const {
  Run run{at, at};
  while ((*this)[run.end].is_math()) ++run.end;
  return run;
}

Run Passage::clause_before(std::size_t begin, std::size_t end) const {
  Run clause{end, end};
  while (clause.begin > begin && !tokens[clause.begin - 1].ends_clause()) --clause.begin;
  return clause;
}

bool Passage::calculates(Run run) const {
  bool after_operand = false;
  for (std::size_t at = run.begin; at < run.end; ++at) {
    const Token& token = tokens[at];
    const bool has_next = at + 1 < run.end;
    if (token.is(Kind::prefix) && has_next) return true;
    if (after_operand && has_next && token.is(Kind::infix, Kind::open)) return true;
    if (dialect.extended && has_next) {
      if (token.is(Kind::suffix) && tokens[at + 1].is(Kind::equals)) return true;
      if (token.is_minus() && tokens[at + 1].is(Kind::open) && at == run.begin &&
          std::any_of(&token, &tokens[run.end - 1],
                      [](const Token& t) { return t.is(Kind::equals); }))
        return true;
    }
    after_operand = token.ends_operand() || (after_operand && token.is(Kind::stray));
  }
  return false;
}

void Passage::write(Run run, Excerpt& out) const {
  for (std::size_t at = run.begin; at < run.end; ++at) {
    const Token& token = tokens[at];
    if (at > run.begin) write_gap(text, tokens[at - 1], token, out);
    if (!token.respelt) {
      Span unchanged = token.span;
      while (at + 1 < run.end && follows_plainly(text, unchanged, tokens[at + 1]))
        unchanged.end = tokens[++at].span.end;
      out.append(unchanged.in(text), unchanged);
    } else if (token.is(Kind::number)) {
      out.append(std::to_string(token.value), token.span);
    } else {
      out.append(std::string(1, static_cast<char>(token.value)), token.span);
    }
  }
}

void Passage::fuse(Run run, Kind kind) {
  tokens[run.end - 1].span.begin = tokens[run.begin].span.begin;
  tokens[run.end - 1].kind = kind;
  for (std::size_t at = run.begin; at + 1 < run.end; ++at) tokens[at].kind = Kind::nothing;
}

void Passage::remove_dropped() {
  std::erase_if(tokens, [](const Token& token) { return token.is(Kind::nothing); });
}

}  // namespace make24::prose
