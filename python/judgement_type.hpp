// make24.Judgement
#pragma once

#include <pybind11/pybind11.h>

#include <string>

#include "api/wording/say.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// A Judgement as one run of bytes. Any thread can write it, which leaves only a copy to be done
/// under the GIL.
class PackedJudgement {
 public:
  /// Keeps its memory for the next judgement.
  void assign(const Judgement& judgement, Voice voice);
  [[nodiscard]] pybind11::object to_python() const;

 private:
  std::string bytes_;
};

void add_judgement_type(pybind11::module_& module);

}  // namespace make24
