#include "python/arguments.hpp"

#include "eval/rules/puzzle_text.hpp"

namespace make24 {
namespace {

/// The value of an int or a NumPy integer from 0 to 2^63. It is negative for anything else, a bool
/// included.
std::int64_t natural_number(PyObject* number) {
  if (!PyLong_CheckExact(number) && (PyBool_Check(number) || PyIndex_Check(number) == 0)) return -1;
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(number, &overflow);
  if (value < 0) PyErr_Clear();
  return value;
}

/// Whether `cards` is a list, tuple or array of integers that are not negative.
bool read_integers(Hand& hand, py::handle cards) {
  auto items = py::reinterpret_borrow<py::object>(cards);
  if (!PyList_Check(cards.ptr()) && !PyTuple_Check(cards.ptr())) {
    // Never freed: the interpreter may be gone before statics are.
    static PyObject* const tolist = PyUnicode_InternFromString("tolist");
    if (PyUnicode_Check(cards.ptr())) return false;
    items = py::reinterpret_steal<py::object>(PyObject_CallMethodNoArgs(cards.ptr(), tolist));
    if (!items) PyErr_Clear();
    if (!items || !PyList_Check(items.ptr())) return false;
  }
  hand.clear();
  hand.reserve(std::min<std::size_t>(PySequence_Fast_GET_SIZE(items.ptr()), kLargestHand));
  for (Py_ssize_t at = 0; at < PySequence_Fast_GET_SIZE(items.ptr()); ++at) {
    const std::int64_t card = natural_number(PySequence_Fast_GET_ITEM(items.ptr(), at));
    if (card < 0) return false;
    hand.push_back(card);
  }
  return true;
}

Rational target_from(py::handle target) {
  if (const std::int64_t whole = natural_number(target.ptr()); whole >= 0) return whole;
  if (PyUnicode_Check(target.ptr())) return read_target(text_from(target).text);
  return read_target(text_from(converter("number_text")(target, "the target")).text);
}

}  // namespace

BorrowedText text_from(py::handle given) {
  auto text = py::reinterpret_borrow<py::object>(given);
  if (PyUnicode_Check(text.ptr())) {
    Py_ssize_t size = 0;
    if (const char* data = PyUnicode_AsUTF8AndSize(text.ptr(), &size)) {
      return {std::move(text), {data, static_cast<std::size_t>(size)}};
    }
    PyErr_Clear();
    text = py::reinterpret_steal<py::object>(
        PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogatepass"));
    if (!text) throw py::error_already_set();
  }
  // NOLINTNEXTLINE(bugprone-dangling-handle): `text` keeps the bytes alive
  const std::string_view bytes = py::bytes(text);
  return {std::move(text), bytes};
}

GivenHand hand_from(py::handle cards, py::handle target, const Game& game, Hand spare) {
  GivenHand hand{std::move(spare)};
  if (target && target.ptr() != Py_Ellipsis) hand.target = target_from(target);
  if (read_integers(hand.cards, cards)) {
    require_valid_hand(hand.cards);
  } else if (PyUnicode_Check(cards.ptr())) {
    hand = read_given_hand(game, text_from(cards).text, std::move(hand.target));
  } else {
    hand.cards = read_hand(text_from(converter("hand_text")(cards)).text, game.rules.faces);
  }
  return hand;
}

void read_puzzle_into(Puzzle& puzzle, py::handle cards, py::handle target, const Game& game) {
  puzzle = puzzle_of(hand_from(cards, target, game, std::move(puzzle.cards)), game);
}

Puzzle puzzle_from(py::handle cards, py::handle target, const Game& game) {
  return puzzle_of(hand_from(cards, target, game), game);
}

std::vector<Puzzle> puzzles_from(const py::list& items, const Game& game) {
  std::vector<Puzzle> puzzles;
  for (const py::handle each : items) {
    const auto parts = each.cast<py::tuple>();
    puzzles.push_back(puzzle_from(parts[0], parts.size() > 1 ? parts[1].ptr() : nullptr, game));
  }
  return puzzles;
}

Request request_from(Task task, py::handle options) {
  NamedOptions named;
  for (const auto& [name, value] : py::reinterpret_borrow<py::dict>(options)) {
    if (value.is_none()) continue;
    const BorrowedText key = text_from(name);
    if (PyUnicode_Check(value.ptr())) {
      named.emplace_back(key.text, text_from(value).text);
      continue;
    }
    for (const py::handle text : converter("option_texts")(name, value))
      named.emplace_back(key.text, text_from(text).text);
  }
  Request request = read_request(task, std::move(named));
  request.voice.options = kPythonVoice.options;
  return request;
}

py::object converter(const char* name) {
  // An import costs as much as a verdict. The GIL guards this, and it is never freed.
  static py::handle module;
  if (!module) module = py::module_::import("make24._convert").release();
  return module.attr(name);
}

py::object lenient_str(std::string_view text) {
  PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (decoded == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(decoded);
}

py::object to_fraction(std::string_view value) { return converter("fraction")(value); }

}  // namespace make24
