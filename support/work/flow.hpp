#pragma once

namespace make24 {

/// What every visitor answers. A walk passes on `stop` if its visitor stopped it.
enum class Flow : bool { go_on, stop };

constexpr Flow stop_if(bool done) { return static_cast<Flow>(done); }
constexpr bool stops(Flow flow) { return flow == Flow::stop; }

}  // namespace make24
