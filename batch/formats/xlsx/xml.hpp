// The XML of a workbook's parts, one small element at a time. Boost's RapidXml parses each.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "batch/bytes/zip.hpp"

namespace make24 {

/// Names are compared without their namespace prefixes, which each writer chooses for itself.
class XmlElement {
 public:
  explicit XmlElement(const void* node = nullptr) : node_(node) {}
  explicit operator bool() const { return node_ != nullptr; }

  [[nodiscard]] std::string_view name() const;
  /// Each of these three gives nothing where there is nothing, even on an element that is missing.
  [[nodiscard]] std::string_view attribute(std::string_view name) const;
  [[nodiscard]] std::string text() const;
  /// The first of that name.
  [[nodiscard]] XmlElement child(std::string_view name) const;
  /// The next one of the same name under the same parent.
  [[nodiscard]] XmlElement next() const;

 private:
  const void* node_;
};

/// Calls `visit` for each element that has one of the `names`, but not for those inside it. Throws
/// InputError if the part is damaged.
void for_each_element(const ZipMember& part, std::initializer_list<std::string_view> names,
                      const std::function<void(XmlElement)>& visit);

}  // namespace make24
