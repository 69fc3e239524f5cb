#include "solver/listing/list_in_parallel.hpp"

#include <map>
#include <mutex>

#include "solver/listing/tree_lister.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Each thread repeats the search for the last steps, and the list takes one solution at a time.
constexpr unsigned kMostListers = 8;

/// The solutions that end with one last step.
struct ListedBranch {
  std::vector<SolutionList::Candidate> solutions;
  Reservation memory;
};

/// Takes branches as they are finished, and gives them to the list in order.
class BranchQueue {
 public:
  explicit BranchQueue(SolutionList& list) : list_(list) {}

  std::size_t next_ticket() { return tickets_++; }

  /// One thread at a time fills the list, and the others do not wait for it.
  void finish(std::size_t ticket, ListedBranch branch) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(ticket, std::move(branch));
    while (auto due = waiting_.extract(due_)) {
      lock.unlock();
      list_.add_all(due.mapped().solutions);
      due = {};
      lock.lock();
      ++due_;
    }
  }

 private:
  SolutionList& list_;
  std::atomic<std::size_t> tickets_ = 0;
  std::mutex mutex_;
  std::map<std::size_t, ListedBranch> waiting_;
  std::size_t due_ = 0;
};

void list_share(const Puzzle& puzzle, Workspace& workspace, const SolutionList& list,
                BranchQueue& queue, const std::atomic<bool>& failed) {
  std::size_t ticket = queue.next_ticket();
  std::size_t branches = 0;
  std::optional<ListedBranch> branch;
  const auto finish = [&] {
    if (!branch) return;
    queue.finish(ticket, std::move(*branch));
    branch.reset();
    ticket = queue.next_ticket();
  };
  const BranchFilter is_mine = [&] {
    finish();
    if (branches++ != ticket) return false;
    branch.emplace(ListedBranch{{}, Reservation(workspace.meter().budget())});
    return true;
  };
  const auto keep = [&](const Tree& tree) {
    make_room(branch->solutions, 1, branch->memory);
    branch->memory.add(branch->solutions.emplace_back(list.prepare(tree)).key.capacity());
    return stop_if(failed);
  };
  if (!stops(list_by_search(puzzle, list.level() == Distinct::trees, workspace, keep, is_mine)))
    finish();
}

}  // namespace

void list_in_parallel(const Puzzle& puzzle, Workspace& workspace, SolutionList& list) {
  Budget& budget = workspace.meter().budget();
  BranchQueue queue(list);
  std::atomic<bool> failed = false;
  parallel_for(
      std::clamp(budget.limits().threads, 1U, kMostListers), budget, [&](std::size_t, unsigned) {
        Workspace own(workspace.rules(), budget);
        const Stop stop = run_until_stopped([&] { list_share(puzzle, own, list, queue, failed); });
        if (stop == Stop::none) return;
        failed = true;
        throw Stopped{stop};
      });
}

}  // namespace make24
