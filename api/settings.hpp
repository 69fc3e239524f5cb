// TRANSITIONAL
#pragma once

#include "api/request.hpp"

namespace make24 {

inline std::size_t read_choice(std::string_view what, std::string_view text, Choices choices) {
  return OptionValue{what, text}.choice<std::size_t>(choices);
}
inline std::uint64_t read_count(std::string_view what, std::string_view text, std::uint64_t least,
                                std::uint64_t most) {
  return OptionValue{what, text}.count(least, most);
}
struct Setting : Option {
  void set(Game& game, std::string_view value) const {
    Request r{game};
    Option::set(r, {name, value});
    game = r.game;
  }
  [[nodiscard]] std::string get(const Game& game) const { return Option::get(Request{game}); }
};
inline std::span<const Setting> game_settings() {
  static const std::vector<Setting> all = [] {
    std::vector<Setting> v;
    for (const Option& o : rule_options()) {
      v.push_back({o});
      if (o.is_switch()) v.back().choices = kSwitchNames;
    }
    return v;
  }();
  return all;
}
inline const Setting& find_setting(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Setting& s : game_settings()) names.push_back(s.name);
  return game_settings()[read_choice("rule", name, names)];
}

}  // namespace make24
