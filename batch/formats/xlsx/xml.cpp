#include "batch/formats/xlsx/xml.hpp"

#include <algorithm>

#include "batch/formats/messages.hpp"
#include "batch/formats/xlsx/xml_events.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

// These bound the memory that an element takes. No spreadsheet comes near them.
constexpr std::size_t kDeepestElement = 64;
constexpr std::size_t kMostNodesInElement = 1U << 20U;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

class ElementBuilder final : public XmlListener {
 public:
  ElementBuilder(const ZipMember& part, std::span<const std::string_view> names,
                 const std::function<void(const XmlElement&)>& visit)
      : part_(part), names_(names), visit_(visit) {}

  void run() { require(parse_xml(part_.content, *this)); }

 private:
  void open(std::string_view name) override {
    require(++depth_ <= kDeepestElement);
    name = local_name(name);
    if (open_.empty() && std::ranges::find(names_, name) == names_.end()) return;
    require(++nodes_ <= kMostNodesInElement);
    open_.emplace_back().name = name;
  }

  void attribute(std::string_view name, std::string_view value) override {
    if (open_.empty()) return;
    require(++nodes_ <= kMostNodesInElement);
    open_.back().attributes.emplace_back(local_name(name), value);
  }

  void text(std::string_view piece) override {
    if (!open_.empty()) open_.back().text += piece;
  }

  void close() override {
    --depth_;
    if (open_.empty()) return;
    if (open_.size() == 1) {
      visit_(open_.back());
      nodes_ = 0;
    } else {
      open_[open_.size() - 2].children.push_back(std::move(open_.back()));
    }
    open_.pop_back();
  }

  void require(bool sound) const {
    if (!sound) throw InputError(WorkbookError::damaged_part, part_.name);
  }

  const ZipMember& part_;
  std::span<const std::string_view> names_;
  const std::function<void(const XmlElement&)>& visit_;
  std::vector<XmlElement> open_;  ///< a wanted element, and those inside it that are not closed
  std::size_t depth_ = 0;
  std::size_t nodes_ = 0;
};

}  // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
  for (const auto& [key, value] : attributes) {
    if (key == wanted) return value;
  }
  return {};
}

const XmlElement& XmlElement::child(std::string_view wanted) const {
  static const XmlElement kMissing;
  const auto found = std::ranges::find(children, wanted, &XmlElement::name);
  return found == children.end() ? kMissing : *found;
}

void for_each_element(const ZipMember& part, std::initializer_list<std::string_view> names,
                      const std::function<void(const XmlElement&)>& visit) {
  ElementBuilder(part, names, visit).run();
}

}  // namespace make24
