// make24 repl, which is also plain make24
#include <utility>

#include "api/wording/prompt_remarks.hpp"
#include "cli/common_options.hpp"
#include "repl/console.hpp"
#include "repl/session.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr Watch::Seconds kSearchTime{10};

Exit run_repl(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const Watch::Seconds timeout = request.timeout.value_or(kSearchTime);
  const Voice voice = arguments.voice();
  request.printing.keep_tree |= request.solving.distinct == Distinct::trees;
  Console console(output, arguments.has("json"), request.printing, voice, Session::complete);
  request.printing = console.print_options();

  // Each line has a Watch of its own, and so its own time.
  std::optional<Watch> watch(std::in_place, timeout, voice);
  Stop stop = Stop::none;
  Limits limits = request.limits();
  limits.hook = [&](const Progress& progress) {
    return stop = watch ? watch->poll(progress) : Stop::none;
  };
  Session session(std::move(request), std::move(limits), console.attended());
  const Reply opening = session.open(arguments.text("cards"));
  watch.reset();
  if (console.attended()) {
    console.show(opening);
  } else {
    for (const Message& note : opening.notes) arguments.note(note);
  }

  while (true) {
    const TypedInput input = console.read(session.label());
    if (input.kind == TypedInput::Kind::end) return Exit::yes;
    if (input.kind == TypedInput::Kind::interrupt) {
      console.show(Reply{.advice = Advice::leave});
    } else if (!console.attended() || !trim(input.text).empty()) {
      watch.emplace(timeout, voice);
      const Reply reply = session.respond(input.text);
      watch.reset();
      // The terminal has echoed ^C.
      if (std::exchange(stop, Stop::none) == Stop::interrupted && console.attended())
        output.line("");
      const bool last = reply.kind == Reply::Kind::quit;
      if (!last || !console.attended()) console.show(reply);
      if (last) return Exit::yes;
    }
  }
}

}  // namespace

Command repl_command() {
  return {
      "repl",
      "",
      {"Try answers and get hints. Plain 'make24' does the same",
       "试答案、要提示。只输入 make24 效果相同"},
      {"cards", "level", "target", "rules"},
      {{kOwnOptions,
        {{"cards",
          "HAND",
          {"The first hand (default: a solvable one is dealt)", "第一手牌（默认发一手有解的牌）"}},
         option_named("level"),
         option_named("large"),
         option_named("order").with_help({"The order in which 'solve' lists (default simplest)",
                                          "solve 列出解的顺序（默认 simplest）"}),
         option_named("seed"),
         option_named("distinct")
             .with_help({"Which answers count as the same (default algebraic)",
                         "哪些答案算作相同（默认 algebraic）"}),
         option_named("style"),
         option_named("keep-tree"),
         {"json",
          "",
          {"Reply to each line with one JSON object", "对每行输入回复一个 JSON 对象"}}}},
       rule_group(),
       {{"Limits", "资源限制"},
        {option_named("threads"),
         option_named("timeout").with_help(
             {"Stop each search after this long (default 10)", "每次搜索的时间上限（默认 10 秒）"}),
         option_named("max-memory")}}},
      {{"make24",
        {"Deal a hand and try answers; 'help' lists the commands",
         "发一手牌来试答；输入 help 可查看命令"}},
       {"make24 repl --cards '3 3 8 8'", {"Start with a hand of your own", "从自己指定的手牌开始"}},
       {"make24 --rules countdown", {"Six tiles and a three-digit target", "六张牌，目标是三位数"}},
       {"echo '8/(3-8/3)' | make24 repl --cards 3,3,8,8 --json",
        {"Drive it from a program", "由程序来操作"}}},
      run_repl};
}

}  // namespace make24
