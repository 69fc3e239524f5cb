#include "api/files/marks/spreadsheet.hpp"
#include "batch/bytes/zip.hpp"
#include "batch/formats/xlsx/address.hpp"
#include "batch/formats/xlsx/workbook.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

Spreadsheet small_grid() {
  return {
      "成绩",
      {{"姓名", "Q1", "Q2", "Total"},
       {"=1+1", std::int64_t{-1}, Spreadsheet::Flagged{"a,\"b\""}, Spreadsheet::Sum{-1, 1, 2}}}};
}

std::vector<Sheet> written_and_read(const Spreadsheet& sheet) {
  return read_workbook(unzip_xml(as_xlsx(sheet), kMostWorkbookBytes));
}

TEST_CASE("a CSV grid announces UTF-8, and guards texts but not numbers") {
  CHECK(as_csv(small_grid()) ==
        "\xEF\xBB\xBF\"姓名\",Q1,Q2,Total\r\n'=1+1,-1,\"a,\"\"b\"\"\",-1\r\n");
}

TEST_CASE("an xlsx grid keeps texts, numbers and sums apart") {
  const std::vector<Sheet> sheets = written_and_read(small_grid());
  REQUIRE(sheets.size() == 1);
  CHECK(sheets[0].name == "成绩");
  const std::vector<SheetCell>& cells = sheets[0].rows.at(1).cells;
  REQUIRE(cells.size() == 4);
  CHECK(cells[0].text == "=1+1");
  CHECK(cells[0].formula.empty());
  CHECK(cells[1].kind == SheetCell::Kind::number);
  CHECK(cells[2].text == "a,\"b\"");
  CHECK(cells[3].text == "-1");
  CHECK(cells[3].formula == "=SUM(B2:C2)");
}

TEST_CASE("a text in an xlsx grid brings no markup and no live mark") {
  const auto shown = [](std::string text) {
    return written_and_read({"S", {{std::move(text)}}}).at(0).rows.at(0).cells.at(0).text;
  };
  CHECK(shown("</t>&amp;\n_x202E_") == "</t>&amp;\n_x202E_");
  CHECK(shown("\u200F\u061C\x01\xFF\uFFFF") == R"(\u200f\u061c\x01\xff\uffff)");
  CHECK(shown(std::string(40'000, 'a')).size() < 32'767);
}

TEST_CASE("a grid that is wider than any sheet is refused") {
  const Spreadsheet sheet{"S", {std::vector<Spreadsheet::Cell>(kMostSheetColumns + 1)}};
  CHECK_THROWS_AS(as_xlsx(sheet), InputError);
}

TEST_CASE("columns are lettered as spreadsheets do it") {
  for (const auto& [column, name] :
       {std::pair{0U, "A7"}, {25, "Z7"}, {26, "AA7"}, {16'383, "XFD7"}}) {
    CHECK(CellAddress{7, column}.to_string() == name);
    CHECK(CellAddress::parse(name).value().column == column);
  }
  CHECK_FALSE(CellAddress::parse("XFE7"));
}

}  // namespace
}  // namespace make24
