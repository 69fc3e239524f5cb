#include "solver/large/half_tables.hpp"

#include <list>

#include "solver/classic/harvest.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// A table's values as `Number`s. If they are held otherwise, they are put into `copies`.
template <typename Number>
std::span<const Number> values_as(const HalfTable& table, std::list<std::vector<Number>>& copies) {
  if (const auto* own = std::get_if<std::vector<Number>>(&table.values)) return *own;
  std::vector<Number>& copy = copies.emplace_back();
  for (std::size_t at = 0; at < table.size(); ++at) copy.emplace_back(table.value(at));
  return copy;
}

}  // namespace

HalfTables::HalfTables(std::span<const Rational> cards, const Rational& target, const Rules& rules,
                       const Modulus& modulus, Budget& budget)
    : cards_(cards),
      target_(target),
      rules_(rules),
      modulus_(modulus),
      parts_(cards),
      tables_(index_of({parts_.whole(), true}) + 1) {
  for (std::size_t size = 1; size <= most_leaves(); ++size) {
    std::vector<Branch> jobs = branches(size);
    std::erase_if(jobs, [&](Branch branch) { return !is_kept(branch); });
    const Budget::Stage stage(budget, Activity::filling_tables, jobs.size());
    parallel_for(jobs.size(), budget, [&](std::size_t job, unsigned) {
      Meter meter(budget);
      tables_[index_of(jobs[job])].emplace(make(jobs[job], meter));
      stage.advance();
      meter.report();
    });
  }
}

bool HalfTables::has(Branch branch) const {
  const std::size_t most = branch.has_target ? cards_.size() - most_leaves() : most_leaves();
  return leaves(branch) >= 1 && leaves(branch) <= most;
}

std::vector<Branch> HalfTables::branches(std::size_t size) const {
  std::vector<Branch> found;
  for (const bool has_target : {false, true}) {
    for (Branch branch{0, has_target}; branch.part <= parts_.whole(); ++branch.part) {
      if (leaves(branch) == size && has(branch)) found.push_back(branch);
    }
  }
  return found;
}

bool HalfTables::is_kept(Branch branch) const {
  return leaves(branch) < most_leaves() || (cards_.size() % 2 == 0 && !branch.has_target);
}

HalfTable HalfTables::make(Branch branch, Meter& meter) const {
  Rational bound = branch.has_target ? height(target_) : 1;
  for (const std::size_t at : parts_.positions(branch.part)) bound = bound * height(cards_[at]);
  return fits_long_fractions(bound) ? make_of<Fraction>(branch, meter)
                                    : make_of<Rational>(branch, meter);
}

template <typename Number>
HalfTable HalfTables::make_of(Branch branch, Meter& meter) const {
  std::list<std::vector<Number>> copies;
  std::vector<std::pair<std::span<const Number>, std::span<const Number>>> sides;
  std::uint64_t pairs = 0;
  parts_.each_part(branch.part, [&](Parts::Part some) {
    const Branch rest{branch.part - some, branch.has_target};
    if (some == 0 || (!branch.has_target && some > rest.part)) return Flow::go_on;
    sides.emplace_back(values_as(kept({some, false}), copies), values_as(kept(rest), copies));
    pairs += std::uint64_t{sides.back().first.size()} * sides.back().second.size();
    return Flow::go_on;
  });

  Harvest<Number> harvest(2 * pairs, meter.budget());
  const auto keep = [&](const Number& value, Join move) {
    harvest.add(value, bit_of(move.op <= Operator::subtract ? Tie::sum : Tie::product));
    return Flow::go_on;
  };
  const auto keep_if_allowed = [&](Number need, Join move) {
    return rules_.steps.admit(need) ? keep(need, move) : Flow::go_on;
  };
  if (leaves(branch) == 1) {
    Number leaf(branch.has_target ? target_ : cards_[parts_.positions(branch.part).front()]);
    if (!branch.has_target || rules_.steps.admit(leaf)) harvest.add(leaf);
  }
  for (const auto& [knowns, others] : sides) {
    for (const Number& known : knowns) {
      meter.spend(kEffortPerPair<Number> * others.size());
      for (const Number& other : others) {
        if (branch.has_target) {
          backward(rules_.operators, known, KnownSide::either, other, keep_if_allowed);
        } else {
          forward(rules_, known, KnownSide::either, other, keep);
        }
      }
    }
  }
  harvest.settle();

  HalfTable table(meter.budget());
  std::vector<Modulus::Terms> terms;
  terms.reserve(harvest.values().size());
  for (const Number& value : harvest.values()) {
    table.memory.add(sizeof value + value.heap_bytes() + ResidueTable::kBytesPerValue);
    table.has_zero = table.has_zero || value.is_zero();
    terms.push_back(modulus_.terms_of(value));
  }
  table.residues = ResidueTable(modulus_, terms, harvest.marks());
  if (is_kept(branch)) harvest.values().shrink_to_fit();
  table.values = std::move(harvest.values());
  return table;
}

}  // namespace make24
