#include "batch/formats/xlsx/xml.hpp"

#include <algorithm>
#include <boost/property_tree/detail/rapidxml.hpp>
#include <memory>

#include "batch/formats/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;
using XmlNode = rapidxml::xml_node<char>;

// RapidXml recurses, and takes about 100 bytes for each tag and attribute. So it is given only
// elements within these limits, which no spreadsheet comes near.
constexpr std::size_t kDeepestElement = 64;
constexpr std::size_t kMostNodesInElement = 1U << 20U;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::string_view local_name(const rapidxml::xml_base<char>& named) {
  return local_name({named.name(), named.name_size()});
}

const XmlNode* first_named(const XmlNode* node, std::string_view name) {
  while (node != nullptr && local_name(*node) != name) node = node->next_sibling();
  return node;
}

/// Finds where tags begin and end, by the same rules as RapidXml.
class TagScanner {
 public:
  struct Tag {
    enum Kind : std::uint8_t { opening, closing, empty, other } kind;
    std::size_t begin;
    std::string_view name;
    std::size_t attributes = 0;
  };

  explicit TagScanner(const ZipMember& part) : part_(part), xml_(part.content) {}

  bool find_tag() { return (at_ = xml_.find('<', at_)) != std::string_view::npos; }

  Tag read_tag() {
    const std::size_t begin = at_++;
    const std::string_view rest = xml_.substr(at_);
    if (rest.starts_with('/')) return {pass("/", ">", Tag::closing), begin};
    if (rest.starts_with('?')) return {pass("?", "?>", Tag::other), begin};
    if (rest.starts_with("!--")) return {pass("!--", "-->", Tag::other), begin};
    if (rest.starts_with("![CDATA[")) return {pass("![CDATA[", "]]>", Tag::other), begin};
    require(!rest.starts_with('!'));  // a workbook has no DOCTYPE, and so no entities of its own
    skip_to([](char c) {
      return c == ' ' || c == '>' || c == '/' || c == '\n' || c == '\r' || c == '\t';
    });
    Tag tag{Tag::opening, begin, xml_.substr(begin + 1, at_ - begin - 1)};
    for (; skip_to([](char c) { return c == '=' || c == '>'; }) == '='; ++tag.attributes) {
      const char quote = skip_to([](char c) { return c == '"' || c == '\''; });
      ++at_;
      skip_to([quote](char c) { return c == quote; });
    }
    if (xml_[at_++ - 1] == '/') tag.kind = Tag::empty;
    return tag;
  }

  /// The whole element, whose first tag has just been read.
  std::string_view read_element(const Tag& first) {
    std::size_t nodes = first.attributes;
    for (std::size_t depth = first.kind == Tag::opening ? 1 : 0; depth > 0;) {
      require(find_tag() && depth <= kDeepestElement);
      const Tag tag = read_tag();
      if (tag.kind == Tag::opening) ++depth;
      if (tag.kind == Tag::closing) --depth;
      nodes += 1 + tag.attributes;
    }
    require(nodes <= kMostNodesInElement);
    return xml_.substr(first.begin, at_ - first.begin);
  }

  void require(bool sound) const {
    if (!sound) throw InputError(WorkbookError::damaged_part, part_.name);
  }

 private:
  template <typename Test>
  char skip_to(const Test& test) {
    while (at_ < xml_.size() && !test(xml_[at_])) ++at_;
    require(at_ < xml_.size());
    return xml_[at_];
  }

  Tag::Kind pass(std::string_view start, std::string_view end, Tag::Kind kind) {
    at_ = xml_.find(end, at_ + start.size());
    require(at_ != std::string_view::npos);
    at_ += end.size();
    return kind;
  }

  const ZipMember& part_;
  std::string_view xml_;
  std::size_t at_ = 0;
};

}  // namespace

std::string_view XmlElement::name() const {
  return local_name(*static_cast<const XmlNode*>(node_));
}

std::string_view XmlElement::attribute(std::string_view name) const {
  if (node_ == nullptr) return {};
  const auto* each = static_cast<const XmlNode*>(node_)->first_attribute();
  for (; each != nullptr; each = each->next_attribute()) {
    if (local_name(*each) == name) return {each->value(), each->value_size()};
  }
  return {};
}

std::string XmlElement::text() const {
  std::string text;
  if (node_ == nullptr) return text;
  const XmlNode* each = static_cast<const XmlNode*>(node_)->first_node();
  for (; each != nullptr; each = each->next_sibling()) {
    if (each->type() != rapidxml::node_element) text.append(each->value(), each->value_size());
  }
  return text;
}

XmlElement XmlElement::child(std::string_view name) const {
  if (node_ == nullptr) return XmlElement();
  return XmlElement(first_named(static_cast<const XmlNode*>(node_)->first_node(), name));
}

XmlElement XmlElement::next() const {
  return XmlElement(first_named(static_cast<const XmlNode*>(node_)->next_sibling(), name()));
}

void for_each_element(const ZipMember& part, std::initializer_list<std::string_view> names,
                      const std::function<void(XmlElement)>& visit) {
  using Tag = TagScanner::Tag;
  const auto document = std::make_unique_for_overwrite<rapidxml::xml_document<char>>();
  std::string element;  // RapidXml writes into what it parses
  TagScanner scanner(part);
  std::size_t opened = 0;
  std::size_t closed = 0;
  scanner.require(scanner.find_tag());
  while (scanner.find_tag()) {
    const Tag tag = scanner.read_tag();
    if (std::ranges::find(names, local_name(tag.name)) == names.end()) {
      opened += tag.kind == Tag::opening ? 1 : 0;
      closed += tag.kind == Tag::closing ? 1 : 0;
      continue;
    }
    element = scanner.read_element(tag);
    document->clear();
    try {
      document
          ->parse<rapidxml::parse_no_string_terminators | rapidxml::parse_validate_closing_tags>(
              element.data());
    } catch (const rapidxml::parse_error&) {
      scanner.require(false);
    }
    visit(XmlElement(document->first_node()));
  }
  scanner.require(opened == closed);
}

}  // namespace make24
