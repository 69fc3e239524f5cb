#include "api/request.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

Request changed(Request request, std::string_view name, std::string_view text) {
  option_named(name).set(request, {name, text});
  return request;
}

TEST_CASE("a new deck keeps the copies that were set") {
  const Request limited = changed(changed({}, "copies", "2"), "deck", "1-5");
  CHECK(limited.game.deck.copies(5) == 2);
  CHECK(limited.notes.empty());
  CHECK(changed(changed(limited, "rules", "classic"), "deck", "1-5").game.deck.copies(5) ==
        Deck::kUnlimited);
}

TEST_CASE("a size may have a unit in any front end") {
  CHECK(read_request(Task::solve, {{"max_memory", "500M"}}).memory == 500U << 20U);
  CHECK(read_request(Task::solve, {{"max-memory", "1.5 KiB"}}).memory == 1536);
  CHECK(read_request(Task::solve, {{"max-memory", "1000"}}).memory == 1000);
}

TEST_CASE("each rule reads the value that it shows") {
  const Request game = read_request(Task::deal, {{"targets", "-10-10"},
                                                 {"ops", "+x"},
                                                 {"use", "some"},
                                                 {"keep-order", "on"},
                                                 {"deck", "2-9,25"},
                                                 {"copies", "3"}});
  for (const Option& rule : rule_options()) {
    const std::string shown = rule.get(game);
    if (!shown.empty()) CHECK(rule.get(changed({}, rule.name, shown)) == shown);
  }
}

}  // namespace
}  // namespace make24

TEST_CASE("a time is a decimal number, read whole") {
  const auto seconds = [](std::string_view text) {
    return make24::OptionValue{"timeout", text}.seconds().count();
  };
  CHECK(seconds("2.5s") == 2.5);
  CHECK(seconds(".25") == 0.25);
  CHECK(seconds("3.") == 3);
  CHECK(seconds("1.5e2") == 150);
  for (const auto* bad : {"", ".", "0.0", "-1.5", ".+5", "1.2.3", "1e1.5", "1e", "1e999", "2,5"}) {
    CHECK_THROWS_AS(seconds(bad), make24::InputError);
  }
}

TEST_CASE("a link keeps the hand that is refused anywhere else") {
  using namespace make24;
  const auto [text, reading] = GENERATE(table<std::string, std::string>({
      {"1,000 250", "1 0 250 -> 24"},
      {"3388", "3388 -> 24"},
      {"1 3 -> 0.333", "1 3 -> 333/1000"},
  }));
  CHECK_THROWS_AS(Request().read_given_puzzle(text), InputError);
  Request link{.from_link = true};
  CHECK(print_puzzle(link.read_given_puzzle(text)) == reading);
  CHECK(link.notes.size() == 1);
}
