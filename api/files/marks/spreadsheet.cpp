#include "api/files/marks/spreadsheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "api/files/results/writers.hpp"
#include "batch/bytes/zip.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/xlsx/address.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// Excel refuses a file with a cell of over 32,767 characters.
constexpr std::size_t kLongestCell = 32'000;
constexpr std::size_t kNarrowestColumn = 6;
constexpr std::size_t kWidestColumn = 40;

constexpr std::string_view kSchemas = "http://schemas.openxmlformats.org/";

/// By their place in `cellXfs`. The two for texts keep a cell a text when it is edited.
enum CellStyle : std::uint8_t { kTextStyle = 1, kHeaderStyle, kFlaggedStyle };
constexpr std::string_view kCellStyles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="3"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill>)"
    R"(<fill><patternFill patternType="solid"><fgColor rgb="FFFFEB84"/></patternFill></fill></fills>)"
    R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
    R"(<cellXfs count="4"><xf/><xf numFmtId="49" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/>)"
    R"(<xf fillId="2" applyFill="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

constexpr std::string_view kFrozenPanes =
    R"(<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" )"
    R"(activePane="bottomRight" state="frozen"/></sheetView></sheetViews>)";

std::string xml_text(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const bool barred_from_xml = c.value == 0xFFFE || c.value == 0xFFFF;
    shown += c.value == '\n' ? "\n" : printable(text.substr(0, c.length), barred_from_xml);
    text.remove_prefix(c.length);
  }
  shown = abbreviate(shown, kLongestCell);
  std::string xml;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    switch (shown[at]) {
      case '&': xml += "&amp;"; break;
      case '<': xml += "&lt;"; break;
      case '>': xml += "&gt;"; break;
      case '"': xml += "&quot;"; break;
      // `_x202E_` would be read back as that character.
      case '_': xml += shown[at + 1] == 'x' ? "_x005F_" : "_"; break;
      default: xml += shown[at];
    }
  }
  return xml;
}

std::string xml_part(std::string_view root, std::string_view schema, std::string_view content) {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                     R"(<{0} xmlns="{1}{2}">{3}</{0}>)",
                     root, kSchemas, schema, content);
}

std::string sheet_part(std::string_view root, std::string_view content) {
  return xml_part(root, "spreadsheetml/2006/main", content);
}

std::optional<std::int64_t> number_in(const Spreadsheet::Cell& cell) {
  if (const auto* sum = std::get_if<Spreadsheet::Sum>(&cell)) return sum->value;
  if (const auto* number = std::get_if<std::int64_t>(&cell)) return *number;
  return std::nullopt;
}

/// Empty for a number.
std::string_view text_in(const Spreadsheet::Cell& cell) {
  if (const auto* flagged = std::get_if<Spreadsheet::Flagged>(&cell)) return flagged->text;
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  return {};
}

std::string cell_xml(const Spreadsheet::Cell& cell, CellAddress address) {
  if (const std::optional<std::int64_t> number = number_in(cell)) {
    const auto beside = [&](std::size_t column) {
      return CellAddress{address.row, static_cast<std::uint32_t>(column)}.to_string();
    };
    const auto* sum = std::get_if<Spreadsheet::Sum>(&cell);
    const std::string formula =
        sum == nullptr ? ""
                       : fmt::format("<f>SUM({}:{})</f>", beside(sum->first), beside(sum->last));
    return fmt::format(R"(<c r="{}">{}<v>{}</v></c>)", address.to_string(), formula, *number);
  }
  const bool flagged = std::holds_alternative<Spreadsheet::Flagged>(cell);
  if (!flagged && text_in(cell).empty()) return {};
  const CellStyle text_style = address.row == 1 ? kHeaderStyle : kTextStyle;
  return fmt::format(
      R"(<c r="{}" s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)",
      address.to_string(), int{flagged ? kFlaggedStyle : text_style}, xml_text(text_in(cell)));
}

std::string worksheet_part(const Spreadsheet& sheet) {
  std::vector<std::size_t> widths;
  std::string rows;
  for (std::uint32_t row = 1; row <= sheet.rows.size(); ++row) {
    const std::vector<Spreadsheet::Cell>& cells = sheet.rows[row - 1];
    if (row > kMostSheetRows || cells.size() > kMostSheetColumns) {
      throw InputError(WorkbookError::no_room, kMostSheetRows, kMostSheetColumns);
    }
    widths.resize(std::max(widths.size(), cells.size()), kNarrowestColumn);
    rows += fmt::format(R"(<row r="{}">)", row);
    for (std::uint32_t column = 0; column < cells.size(); ++column) {
      rows += cell_xml(cells[column], {row, column});
      widths[column] = std::clamp(text_in(cells[column]).size(), widths[column], kWidestColumn);
    }
    rows += "</row>";
  }
  std::string columns;
  for (std::size_t column = 0; column < widths.size(); ++column) {
    columns += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", column + 1,
                           widths[column] + 2);
  }
  if (!columns.empty()) columns = "<cols>" + columns + "</cols>";
  return sheet_part("worksheet",
                    fmt::format("{}{}<sheetData>{}</sheetData>", kFrozenPanes, columns, rows));
}

std::string link_xml(int number, std::string_view role, std::string_view target) {
  return fmt::format(
      R"(<Relationship Id="rId{}" Type="{}officeDocument/2006/relationships/{}" Target="{}"/>)",
      number, kSchemas, role, target);
}

std::string links_part(std::string_view links) {
  return xml_part("Relationships", "package/2006/relationships", links);
}

std::string types_part() {
  return xml_part(
      "Types", "package/2006/content-types",
      fmt::format(
          R"(<Default Extension="xml" ContentType="application/xml"/>)"
          R"(<Default Extension="rels" )"
          R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
          R"(<Override PartName="/xl/styles.xml" ContentType="{0}styles+xml"/>)"
          R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{0}worksheet+xml"/>)"
          R"(<Override PartName="/xl/workbook.xml" ContentType="{0}sheet.main+xml"/>)",
          "application/vnd.openxmlformats-officedocument.spreadsheetml."));
}

}  // namespace

std::string as_csv(const Spreadsheet& sheet) {
  std::string out(kByteOrderMark);
  for (const std::vector<Spreadsheet::Cell>& row : sheet.rows) {
    for (const Spreadsheet::Cell& cell : row) {
      if (&cell != row.data()) out += ',';
      if (const std::optional<std::int64_t> number = number_in(cell)) {
        out += std::to_string(*number);
      } else {
        append_csv_cell(out, text_in(cell));
      }
    }
    out += "\r\n";
  }
  return out;
}

std::string as_tsv(const Spreadsheet& sheet) {
  std::string out;
  for (const std::vector<Spreadsheet::Cell>& row : sheet.rows) {
    for (const Spreadsheet::Cell& cell : row) {
      if (&cell != row.data()) out += '\t';
      const std::string_view text = text_in(cell);
      // After an opening quote, the tabs that follow would be taken into the cell.
      if (could_run_as_formula(text) || text.starts_with('"')) out += '\'';
      const std::optional<std::int64_t> number = number_in(cell);
      out += number ? std::to_string(*number) : printable(text);
    }
    out += '\n';
  }
  return out;
}

std::string as_xlsx(const Spreadsheet& sheet) {
  const std::string tabs =
      fmt::format(R"(<bookViews><workbookView/></bookViews><sheets><sheet name="{}" sheetId="1" )"
                  R"(xmlns:r="{}officeDocument/2006/relationships" r:id="rId2"/></sheets>)",
                  xml_text(sheet.name), kSchemas);
  const std::string links =
      link_xml(1, "styles", "styles.xml") + link_xml(2, "worksheet", "worksheets/sheet1.xml");
  const std::vector<ZipMember> parts{
      {"xl/styles.xml", sheet_part("styleSheet", kCellStyles)},
      {"xl/worksheets/sheet1.xml", worksheet_part(sheet)},
      {"xl/workbook.xml", sheet_part("workbook", tabs)},
      {"[Content_Types].xml", types_part()},
      {"_rels/.rels", links_part(link_xml(3, "officeDocument", "xl/workbook.xml"))},
      {"xl/_rels/workbook.xml.rels", links_part(links)}};
  return make_zip(parts);
}

}  // namespace make24
