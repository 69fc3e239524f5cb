// One call from JavaScript. make24.d.ts gives the shape of each request and result.
#pragma once

#include <emscripten/val.h>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/request.hpp"
#include "eval/rules/scope.hpp"
#include "game/scoring.hpp"

namespace make24::web {

using emscripten::val;

/// Builds JavaScript values from C++ ones. An empty optional is null.
struct Json {
  val value;

  Json(val ready) : value(std::move(ready)) {}
  Json(bool flag) : value(flag) {}
  Json(std::integral auto number) : value(static_cast<double>(number)) {}
  Json(const std::string& text) : value(text) {}
  Json(const char* text) : value(std::string(text)) {}
  Json(std::string_view text) : value(std::string(text)) {}
  Json(const Rational& number) : value(number.to_string()) {}
  template <typename Value>
  Json(const std::optional<Value>& some) : value(some ? Json(*some).value : val::null()) {}
};

val object(std::initializer_list<std::pair<const char*, Json>> fields);

std::vector<std::string> keys(const val& object);

template <typename Map = std::identity>
val array(const auto& items, Map map = {}) {
  val list = val::array();
  for (const auto& item : items) list.call<void>("push", Json(map(item)).value);
  return list;
}

val expression(const Tree& tree, bool keep_tree = true);
/// Null if it has no tree.
val expression(const Judgement& judgement);
val puzzle_object(const Puzzle& puzzle);

struct Call {
  val given;
  val report;  ///< a function, or undefined
  Request request;

  [[nodiscard]] std::string text(const char* field) const { return given[field].as<std::string>(); }
  Puzzle puzzle() { return request.read_given_puzzle(text("puzzle")); }
  [[nodiscard]] std::string say(const Message& message) const {
    return make24::say(message, request.voice);
  }
  /// What "no solution" covers, or nothing if the search was not narrowed.
  [[nodiscard]] std::optional<std::string> say(Scope scope) const;
  [[nodiscard]] Scoring scoring() const;
  /// One thread, and a hook that reports progress. It calls `also` with each report.
  [[nodiscard]] Limits limits(std::function<void()> also = {}) const;
  void report_partial(const val& result) const;
};

val solutions_object(const Call& call, const Solutions& found);

/// Defining one of these makes `run` callable by name.
struct Method {
  using Run = val (*)(Call& call);
  using MoreOptions = std::vector<Option> (*)();

  /// Every method takes the options that a link may hold. `more` gives those of its own.
  Method(const char* name, Run run, MoreOptions more = nullptr);
};

}  // namespace make24::web
