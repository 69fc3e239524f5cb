// A judgement, with what there is to show of the interpreter's work.
#include "api/check.hpp"
#include "api/wording/explain.hpp"
#include "eval/evaluate.hpp"
#include "support/text/ascii.hpp"
#include "verify/extract/chat.hpp"
#include "verify/judge_equation.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

constexpr std::size_t kLargestDrawnTree = 200;

class ScriptValue final : public ChatValue {
 public:
  explicit ScriptValue(val value) : value_(std::move(value)) {}

  [[nodiscard]] Shape shape() const override {
    if (value_.isArray()) return Shape::list;
    return value_.typeOf() == val("object") && !value_.isNull() ? Shape::object : Shape::scalar;
  }
  void for_each(const Visitor& visit) const override {
    if (shape() == Shape::scalar) return;
    for (const std::string& name : keys(value_)) {
      visit(value_.isArray() ? "" : name, ScriptValue(value_[name]));
    }
  }
  void append_to(std::string& out) const override {
    if (!value_.isNull() && !value_.isUndefined()) out += value_.call<std::string>("toString");
  }

 private:
  val value_;
};

val tree_nodes(const Tree& tree) {
  if (tree.nodes().size() > kLargestDrawnTree) return val::array();
  return array(tree.nodes(), [&, next = Tree::Index{0}](const Node& node) mutable {
    const Tree::Index at = next++;
    const Tree part = tree.subtree(at);
    std::vector<Tree::Index> operands;
    if (!node.is_leaf() && is_binary(node.op)) operands.push_back(tree.left(at));
    if (!node.is_leaf()) operands.push_back(Tree::right(at));
    return object({{"symbol", node.is_leaf() ? print(part) : std::string(traits(node.op).unicode)},
                   {"value", evaluate(part).value},
                   {"operands", array(operands)}});
  });
}

val place_object(const Judgement& judgement) {
  if (!judgement.place) return val::null();
  const std::string_view answer = judgement.answer;
  return object({{"before", answer.substr(0, judgement.place->begin)},
                 {"at", judgement.place->in(answer)},
                 {"after", answer.substr(judgement.place->end)}});
}

val call_check(Call& call) {
  const ScriptValue given(call.given["answer"]);
  std::string answer;
  if (given.shape() == ChatValue::Shape::scalar) {
    given.append_to(answer);
  } else {
    call.request.judging.output = append_reply(answer, given);
  }
  Request& request = call.request;
  const bool has_puzzle = !trim(call.text("puzzle")).empty();
  const Judgement judgement =
      has_puzzle ? run(check_job(request, request.read_hand(call.text("puzzle"))), answer)
                 : calculate(answer, request.game.rules);
  const bool has_verdict = has_puzzle || !judgement.correct();
  return object(
      {{"verdict", has_verdict ? std::optional(name_of(judgement.verdict)) : std::nullopt},
       {"message", call.say(explain(judgement))},
       {"place", place_object(judgement)},
       {"expression", expression(judgement)},
       {"tree", tree_nodes(judgement.tree)}});
}

const Method kCheck("check", call_check);

}  // namespace
}  // namespace make24::web
