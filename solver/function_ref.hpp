#pragma once

#include <concepts>
#include <utility>

namespace make24 {

template <typename Signature>
class FunctionRef;

/// C++26's std::function_ref: a parameter that takes any lambda, and must not outlive it. Unlike
/// std::function it never allocates, and unlike a template it is compiled once.
template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <std::invocable<Arguments...> Function>
  FunctionRef(const Function& function)  // NOLINT(google-explicit-constructor)
      : function_(&function), call_([](const void* erased, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(erased))(std::forward<Arguments>(arguments)...);
        }) {}

  Result operator()(Arguments... arguments) const {
    return call_(function_, std::forward<Arguments>(arguments)...);
  }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace make24
