#include "classroom/marking/roster.hpp"

#include <algorithm>
#include <set>

#include "classroom/marking/typed_text.hpp"

namespace make24 {
namespace {

/// A detail that is left out contradicts nothing.
bool may_be_one_pupil(const Signature& one, const Signature& other) {
  return std::ranges::equal(one.details, other.details, [](const auto& a, const auto& b) {
    return a.empty() || b.empty() || folded(a) == folded(b);
  });
}

}  // namespace

std::uint32_t Roster::find_or_add(Signature signature) {
  std::string key = folded(signature.name);
  std::vector<std::uint32_t>& namesakes = by_name_[key];
  for (const std::string& detail : signature.details) key.append(" ").append(folded(detail));
  const auto [entry, is_new] = by_signature_.try_emplace(std::move(key), pupils_.size());
  if (!is_new) return entry->second;
  if (namesakes.size() == 1 && may_be_one_pupil(pupils_[namesakes[0]], signature)) {
    std::vector<std::string>& known = pupils_[namesakes[0]].details;
    for (std::size_t at = 0; at < known.size(); ++at) {
      if (known[at].empty()) known[at] = signature.details[at];
    }
    return entry->second = namesakes[0];
  }
  namesakes.push_back(entry->second);
  pupils_.push_back(std::move(signature));
  return entry->second;
}

std::vector<std::string> Roster::names() const {
  std::vector<std::string> names(pupils_.size());
  for (const auto& [name, namesakes] : by_name_) {
    for (const std::uint32_t pupil : namesakes) names[pupil] = pupils_[pupil].name;
    const auto are_told_apart = [&, &all = namesakes] {
      std::set<std::string> different;
      for (const std::uint32_t pupil : all) different.insert(folded(names[pupil]));
      return different.size() == all.size();
    };
    for (std::size_t at = 0; at < pupils_[0].details.size() && !are_told_apart(); ++at) {
      const auto detail = [&](std::uint32_t pupil) { return pupils_[pupil].details[at]; };
      const std::string first = detail(namesakes[0]);
      if (std::ranges::count(namesakes, first, detail) == std::ssize(namesakes)) continue;
      for (const std::uint32_t pupil : namesakes) {
        if (!detail(pupil).empty()) names[pupil] += " (" + detail(pupil) + ')';
      }
    }
  }
  return names;
}

std::vector<std::string> Roster::shared_names() const {
  std::vector<std::string> shared;
  for (const auto& [name, namesakes] : by_name_) {
    if (namesakes.size() > 1) shared.push_back(pupils_[namesakes[0]].name);
  }
  std::ranges::sort(shared);
  return shared;
}

}  // namespace make24
