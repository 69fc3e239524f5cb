#include "web/binding/call.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <map>

#include "api/wording/page_errors.hpp"
#include "api/wording/scope_text.hpp"
#include "api/wording/solution_text.hpp"
#include "eval/evaluate.hpp"
#include "support/text/input_error.hpp"

namespace make24::web {
namespace {

constexpr double kMillisecondsBetweenReports = 100;
/// What a phone can be expected to give one tab.
constexpr std::size_t kMemory = std::size_t{768} << 20U;

/// An array gives its name once for each item.
NamedOptions named_options(const val& options) {
  NamedOptions named;
  if (options.isUndefined()) return named;
  for (const std::string& name : keys(options)) {
    const val texts = val::array().call<val>("concat", options[name]);
    for (std::string& text : emscripten::vecFromJSArray<std::string>(texts))
      named.emplace_back(name, std::move(text));
  }
  return named;
}

/// Options may come from a link, so those that size the work or the output are left out.
std::vector<Option> known_options(Method::MoreOptions more) {
  std::vector<Option> known(rule_options().begin(), rule_options().end());
  for (const char* name : {"extract", "ignore-claims", "reasoning-open", "stop", "distinct",
                           "first", "limit", "seed", "level", "any", "large"}) {
    known.push_back(option_named(name));
  }
  if (more == nullptr) return known;
  for (const Option& own : more()) {
    std::erase_if(known, [&](const Option& each) { return each.name == own.name; });
    known.push_back(own);
  }
  return known;
}

std::map<std::string, std::pair<Method::Run, Method::MoreOptions>>& methods() {
  static std::map<std::string, std::pair<Method::Run, Method::MoreOptions>> by_name;
  return by_name;
}

val call_method(const std::string& name, val given, const std::string& language, val report) {
  Call call{std::move(given), std::move(report)};
  call.request.voice = {language == "zh" ? Language::chinese : Language::english,
                        OptionSpelling::bare};
  const NamedOptions controls = named_options(call.given["controls"]);
  call.request.voice.controls = controls;
  call.request.from_link = !call.given["strict"].isTrue();
  call.request.solving.order = Order::natural;
  try {
    const auto method = methods().find(name);
    if (method == methods().end()) throw InputError(PageError::no_method, name);
    const auto [run, more_options] = method->second;
    std::vector<Option> known = known_options(more_options);
    if (!call.request.from_link) known.push_back(option_named("count"));
    apply_options(call.request, known, named_options(call.given["options"]));
    // A page sends all its settings with every call, so none is given in vain.
    call.request.given.clear();
    const val result = run(call);
    const auto say = [&](const Message& note) { return call.say(note); };
    return object({{"result", result}, {"notes", array(call.request.notes, say)}});
  } catch (const InputError& error) {
    return object({{"error", call.say(error.message())}});
  } catch (const std::bad_alloc&) {
    return object({{"error", call.say(Stop::memory)}});
  }
}

EMSCRIPTEN_BINDINGS(make24) { emscripten::function("call", &call_method); }

}  // namespace

Method::Method(const char* name, Run run, MoreOptions more) { methods()[name] = {run, more}; }

val object(std::initializer_list<std::pair<const char*, Json>> fields) {
  val result = val::object();
  for (const auto& [name, field] : fields) result.set(name, field.value);
  return result;
}

std::vector<std::string> keys(const val& object) {
  return emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", object));
}

val expression(const Tree& tree, bool keep_tree) {
  const auto printed = [&](Style style) {
    return print(tree, {.style = style, .keep_tree = keep_tree});
  };
  return object({{"plain", printed(Style::plain)},
                 {"unicode", printed(Style::unicode)},
                 {"latex", printed(Style::latex)},
                 {"value", evaluate(tree).value},
                 {"steps", array(print_steps(tree, Style::unicode))}});
}

val expression(const Judgement& judgement) {
  return judgement.tree.empty() ? val::null() : expression(judgement.tree, judgement.keep_tree);
}

val puzzle_object(const Puzzle& puzzle) {
  return object({{"cards", array(puzzle.cards, [](const auto& card) { return Rational(card); })},
                 {"target", puzzle.target},
                 {"text", print_puzzle(puzzle)}});
}

std::optional<std::string> Call::say(Scope scope) const {
  const std::optional<Message> sentence = explain(scope);
  return sentence ? std::optional(say(*sentence)) : std::nullopt;
}

Scoring Call::scoring() const {
  const val preset = given["options"]["rules"];
  return scoring_for(preset.isString() ? preset.as<std::string>() : "");
}

Limits Call::limits(std::function<void()> also) const {
  const auto hook = [this, also = std::move(also),
                     last = emscripten_get_now()](const Progress& progress) mutable {
    const double now = emscripten_get_now();
    if (now - last >= kMillisecondsBetweenReports && !report.isUndefined()) {
      last = now;
      if (also) also();
      report(object({{"done", progress.done}, {"total", progress.total}}));
    }
    return Stop::none;
  };
  return {.threads = 1, .memory = kMemory, .hook = hook};
}

void Call::report_partial(const val& result) const {
  if (!report.isUndefined()) report(object({{"partial", result}}));
}

}  // namespace make24::web
