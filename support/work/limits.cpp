#include "support/work/limits.hpp"

#include "support/work/machine.hpp"

namespace make24 {

Limits Limits::of_this_machine() {
  const Machine machine = this_machine();
  return {.threads = machine.cores, .memory = machine.memory / 3};
}

}  // namespace make24
