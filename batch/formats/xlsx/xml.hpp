// The XML of a workbook's parts, one small element at a time.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "batch/bytes/zip.hpp"

namespace make24 {

/// Names have no namespace prefixes, which each writer chooses for itself.
struct XmlElement {
  std::string name;  ///< empty if the element is missing
  std::string text;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<XmlElement> children;

  /// Empty if there is none.
  [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
  /// The first of that name, or an element with nothing in it.
  [[nodiscard]] const XmlElement& child(std::string_view wanted) const;
  explicit operator bool() const { return !name.empty(); }
};

/// Calls `visit` for each element that has one of the `names`, but not for those inside it. Throws
/// InputError if the part is damaged.
void for_each_element(const ZipMember& part, std::initializer_list<std::string_view> names,
                      const std::function<void(const XmlElement&)>& visit);

}  // namespace make24
