#include "batch/formats/xlsx/workbook.hpp"

#include <algorithm>
#include <map>

#include "batch/formats/messages.hpp"
#include "batch/formats/xlsx/cell_text.hpp"
#include "batch/formats/xlsx/xml.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

struct Relationship {
  std::string role;  ///< such as `worksheet`
  std::string path;
};
using Relationships = std::map<std::string, Relationship, std::less<>>;

/// `target` as it is written in a part in `folder`, which is empty or ends in `/`.
std::string resolve_path(std::string folder, std::string_view target) {
  if (target.starts_with('/')) return std::string(target.substr(1));
  if (target.starts_with("./")) target.remove_prefix(2);
  for (; target.starts_with("../") && !folder.empty(); target.remove_prefix(3)) {
    folder.pop_back();
    folder.erase(folder.rfind('/') + 1);
  }
  return folder.append(target);
}

class PartIndex {
 public:
  explicit PartIndex(std::span<const ZipMember> parts) {
    for (const ZipMember& part : parts) parts_.emplace(key(part.name), &part);
  }

  [[nodiscard]] bool has(std::string_view path) const { return parts_.contains(key(path)); }

  /// Each part has one use, so that a small file cannot have one read again and again.
  const ZipMember& take(std::string_view path) {
    const auto found = parts_.extract(key(path));
    if (found.empty()) throw InputError(WorkbookError::missing_part, path);
    return *found.mapped();
  }

  /// By their names. Those of the whole file belong to the empty path.
  Relationships relationships_of(std::string_view owner) {
    const std::string path = key(owner);
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    const ZipMember& list = take(folder + "_rels/" + path.substr(folder.size()) + ".rels");
    Relationships found;
    for_each_element(list, {"Relationship"}, [&](const XmlElement& link) {
      const std::string_view type = link.attribute("Type");
      found.emplace(link.attribute("Id"),
                    Relationship{std::string(type.substr(type.rfind('/') + 1)),
                                 resolve_path(folder, link.attribute("Target"))});
    });
    return found;
  }

 private:
  /// Letter case does not count, and some writers on Windows turn the slashes round.
  static std::string key(std::string_view path) {
    std::string lower = lower_case(path);
    std::ranges::replace(lower, '\\', '/');
    return lower;
  }

  std::map<std::string, const ZipMember*> parts_;
};

/// A part that is promised and left out matters only if a cell needs it.
const ZipMember* take_by_role(PartIndex& parts, const Relationships& links, std::string_view role) {
  for (const auto& [name, link] : links) {
    if (link.role == role && parts.has(link.path)) return &parts.take(link.path);
  }
  return nullptr;
}

SheetContext read_context(PartIndex& parts, const Relationships& links) {
  SheetContext context;
  if (const ZipMember* strings = take_by_role(parts, links, "sharedStrings")) {
    for_each_element(*strings, {"si"}, [&](const XmlElement& string) {
      context.budget.count_text(sizeof(std::string));
      context.strings.emplace_back(trim(rich_text(string)));
    });
  }
  if (const ZipMember* styles = take_by_role(parts, links, "styles")) {
    context.date_styles = date_styles(*styles);
  }
  return context;
}

}  // namespace

std::vector<Sheet> read_workbook(std::span<const ZipMember> members) {
  PartIndex parts(members);
  const ZipMember* const book =
      parts.has("_rels/.rels") ? take_by_role(parts, parts.relationships_of(""), "officeDocument")
                               : nullptr;
  if (book == nullptr || lower_case(book->name).find("workbook") == std::string::npos) {
    throw InputError(WorkbookError::other_zip);
  }
  const Relationships links = parts.relationships_of(book->name);
  SheetContext context = read_context(parts, links);

  std::vector<Sheet> sheets;
  for_each_element(*book, {"workbookPr", "sheet"}, [&](const XmlElement& element) {
    const std::string_view dates = element.attribute("date1904");
    context.dates_from_1904 |= dates == "1" || dates == "true";
    if (element.name != "sheet") return;
    const auto link = links.find(element.attribute("id"));
    if (link == links.end()) throw InputError(WorkbookError::damaged_part, book->name);
    if (link->second.role != "worksheet") return;  // a chart
    const std::string_view state = element.attribute("state");
    Sheet& sheet = sheets.emplace_back();
    sheet.name = without_hex_escapes(std::string(element.attribute("name")));
    if (sheet.name.empty()) sheet.name = "Sheet" + std::to_string(sheets.size());
    sheet.hidden = state == "hidden" || state == "veryHidden";
    try {
      const ZipMember& part = parts.take(link->second.path);
      if (!sheet.hidden) sheet.rows = read_sheet(part, context);
    } catch (const InputError& error) {
      throw InputError(TableNote::in_sheet, sheet.name, error.message());
    }
  });
  return sheets;
}

}  // namespace make24
