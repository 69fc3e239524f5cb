"""Workbooks as spreadsheets and libraries write them, and as nothing should."""

import datetime
import gzip
import io
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

SCHEMA = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def links(**targets):
    items = (
        f'<Relationship Id="{role}" Type="{SCHEMA}/{role}" Target="{target}"/>'
        for role, target in targets.items()
    )
    return f"<Relationships>{''.join(items)}</Relationships>"


def cells(*texts):
    return "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)


def parts_of(rows, strings="", before="", header=("cards", "answer")):
    """The least that a workbook holds, around the XML of some rows."""
    return {
        "_rels/.rels": links(officeDocument="/xl/workbook.xml"),
        "xl/workbook.xml": (
            '<workbook><sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>'
        ),
        "xl/_rels/workbook.xml.rels": links(worksheet="s.xml", sharedStrings="../xl/Strings.xml"),
        "xl/strings.xml": f"<sst>{strings}</sst>",
        "xl/s.xml": f"<worksheet>{before}<sheetData><row>{cells(*header)}</row>{rows}</sheetData>"
        "</worksheet>",
    }


def two_classes():
    """workbooks/libreoffice.xlsx is this, opened and saved by LibreOffice Calc 7.4."""
    book = workbook(
        ["24点 week 3"],
        [],
        ["who", "cards", "answer"],
        ["张三", "3 3 8 8", "=8/(3-8/3)"],
        [None, "1 2 3 4", "(1+2+3)×4"],
        ["Ada", "3 8", datetime.date(2026, 8, 3)],
        ["Bo", "3 3 8 8", "=8/(3-3)*8"],
        ["Cy", "4 6", '="4"&"*6"'],
        ["Di", "4 6", "=4*6"],
    )
    first = book.active
    first.title = "一班"
    first.merge_cells("A1:C1")
    first.merge_cells("A4:A5")
    first["C6"].number_format = "d-mmm"
    book.create_sheet("Notes").append(["Bring dice on Friday"])
    second = book.create_sheet("二班")
    second.append(["answer", "card1", "card2", "target", "who"])
    for row, (one, other) in enumerate([(4, 6), (3, 8), (2, 11)], 2):
        second.append([f"=B{row}*C{row}", one, other, "=20+4", f"p{row}"])
    key = book.create_sheet("Key")
    key.append(["cards", "answer"])
    key.append(["4 6", "4*6"])
    key.sheet_state = "hidden"
    return book


def test_a_workbook_from_libreoffice(verify):
    content = (Path(__file__).parent / "workbooks" / "libreoffice.xlsx").read_bytes()
    run = verify(content, "--keep", "who")
    assert list(zip(run.column("line"), run.column("who"), run.column("answer"))) == [
        (4, "张三", "8/(3-8/3)"),
        (5, "张三", "(1+2+3)×4"),
        (6, "Ada", ""),
        (7, "Bo", "8/(3-3)*8"),
        (8, "Cy", "4*6"),
        (9, "Di", "4*6"),
        (2, "p2", "4*6"),
        (3, "p3", "3*8"),
        (4, "p4", "2*11"),
    ]
    assert run.column("correct") == [True, True, False, False, True, True, True, True, False]
    assert "date or time '2026-08-03'" in run.results[2]["message"]
    for note in (
        "sheets '一班' and '二班'",
        "sheet 'Notes'",
        "'Key': it is hidden",
        "line 1 for a title",
    ):
        assert note in run.err


def test_formulas_that_were_never_worked_out(verify):
    run = verify(saved(two_classes()))
    assert run.column("answer")[:2] == ["8/(3-8/3)", "(1+2+3)×4"]
    assert run.verdicts[-1] == "bad_row"  # its target is a formula with no result


def test_a_workbook_is_told_by_its_content(verify):
    content = saved(workbook([None, "cards", "answer"], [None, "4 6", "4*6", "in the margin"]))
    assert verify(content).verdicts == verify(gzip.compress(content)).verdicts == ["correct"]


def test_a_workbook_with_zip64_sizes(verify, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 0)
    content = zipped(parts_of(f"<row>{cells('4 6', '4*6')}</row>"))
    assert content[content.rindex(b"PK\x01\x02") + 20 :].startswith(b"\xff" * 8)
    assert verify(content).verdicts == ["correct"]


def test_only_a_stored_number_settles_its_decimal_mark(verify):
    rows = [["cards", "target", "answer"], ["9 8", 1.125, "9/8"], ["25 50", "1.250", "25*50"]]
    content = saved(workbook(*rows))
    assert verify(content).verdicts == ["correct", "bad_row"]
    assert verify(content, "--decimal-mark", "comma").verdicts == ["correct", "correct"]


def test_rows_above_a_header_are_judged(verify):
    rows = [["Date", "2026-03-08"], ["4 6", "4+6"], ["cards", "answer"], ["4 6", "4*6"]]
    run = verify(saved(workbook(*rows)))
    assert (run.column("line"), run.verdicts) == ([2, 4], ["wrong_value", "correct"])


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<c t="s"><v>0</v></c>', "a b"),
        ('<c t="s"><v>1</v></c>', "漢字"),
        (
            '<c t="inlineStr"><is><t>a<![CDATA[</t></row>]]>&amp;&#x4E2D;</t></is></c>',
            "a</t></row>&中",
        ),
        ('<c t="str"><v>a_x000A_b_x005F_x0041__xD83D__xDE00_</v></c>', "a\nb_x0041_😀"),
        ("<x:c x:t='b'><!-- <v>0</v> --><x:v>1</x:v></x:c>", "TRUE"),
        ("<c><v>0.10000000000000001</v></c>", "0.1"),
        ("<c><v>2.4E+1</v></c>", "24"),
        ("<c><v>9007199254740993</v></c>", "9007199254740993"),
        ('<c t="d"><v>2026-03-08T10:15:00</v></c>', "2026-03-08 10:15:00"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"),
        ('<c r="D2"><v>1</v></c>', ""),
    ],
)
def test_what_a_cell_shows(verify, cell, text):
    strings = '<si><r><t>a</t></r><r><t xml:space="preserve"> </t></r><r><rPr/><t>b</t></r></si>'
    strings += "<si><t>漢字</t><rPh><t>かんじ</t></rPh></si>"
    row = f"<row>{cells('4 6', '4*6')}{cell}</row>"
    content = zipped(parts_of(row, strings, header=("cards", "answer", "x")))
    assert verify(content, "--keep", "x").column("x") == [text]


@pytest.mark.parametrize("from_1904", [False, True])
def test_dates_are_told_by_their_formats(verify, from_1904):
    book = workbook(["cards", "answer", "x"])
    if from_1904:
        book.epoch = datetime.datetime(1904, 1, 1)
    shown = [
        (datetime.date(2026, 8, 3), 'm"月"d"日"', "2026-08-03"),
        (datetime.datetime(2026, 3, 8, 10, 15), "m/d/yy h:mm", "2026-03-08 10:15:00"),
        (datetime.time(3, 8), "h:mm", "03:08:00"),
        (24, '0" marks";[Red]0\\d', "24"),
    ]
    for row, (value, code, _) in enumerate(shown, 2):
        book.active.append(["4 6", "4*6", value])
        book.active.cell(row, 3).number_format = code
    assert verify(saved(book), "--keep", "x").column("x") == [text for _, _, text in shown]


def test_a_shared_formula_moves_with_its_cell(verify):
    def row(one, other, formula):
        return f"<row><c><v>{one}</v></c><c><v>{other}</v></c><c>{formula}<v>0</v></c></row>"

    rows = row(4, 6, '<f t="shared" ref="C2:C4" si="0">A2*B$2</f>')
    rows += row(-3, 6, '<f t="shared" si="0"/>') + row(1, 2, "<f>SUM(A4:B4)+Other!A4</f>")
    run = verify(zipped(parts_of(rows, header=("card1", "card2", "answer"))), "--extract", "whole")
    assert run.column("answer") == ["4*6", "(-3)*6", "SUM(A4:B4)+Other!A4"]


def claiming(size):
    """A workbook whose sheet, its last member, is said to unpack to so many bytes."""
    content = bytearray(zipped(parts_of(f"<row>{cells('4 6', '4*6')}</row>")))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, size)
    return bytes(content)


def with_wrong_checksum():
    parts = parts_of(f"<row>{cells('4 6', '4+6')}</row>")
    return zipped(parts, zipfile.ZIP_STORED).replace(b"4+6", b"4*6")


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(4000)
SHARED_ROW = '<row><c t="s"><v>0</v></c></row>'
ENTITIES = '<!DOCTYPE a [<!ENTITY b "c">]>'
REFUSED = {
    "inflates": (claiming(2**31), "over 64 MiB"),
    "understates": (claiming(20), "damaged"),
    "changed": (with_wrong_checksum(), "damaged"),
    "cut short": (claiming(20)[:-30], "cut short"),
    "far row": (parts_of('<row r="1000000000"/>'), "damaged in 'xl/s.xml'"),
    "repeats": (parts_of(SHARED_ROW * 99, f"<si><t>{'4' * 2**20}</t></si>"), "over 64 MiB"),
    "deep": (parts_of(f"<row>{'<c>' * 99999}{'</c>' * 99999}</row>"), "damaged in 'xl/s.xml'"),
    "entities": (parts_of("", before=ENTITIES), "damaged in 'xl/s.xml'"),
    "unclosed": (parts_of("<a>"), "damaged in 'xl/s.xml'"),
    "no string": (parts_of(SHARED_ROW), "damaged in 'xl/s.xml'"),
    "row twice": (parts_of('<row r="1"/>'), "damaged in 'xl/s.xml'"),
    "no answers": (
        parts_of("", header=("cards", "x")),
        "sheet 'S': there is no field for the answer",
    ),
    "ods": ({"content.xml": "<a/>", "META-INF/manifest.xml": "<a/>"}, "OpenDocument"),
    "docx": ({"_rels/.rels": links(officeDocument="word/d.xml"), "word/d.xml": "<a/>"}, "no xlsx"),
    "zip": ({"answers.txt": "4 6: 4*6"}, "no xlsx"),
    "xls": (OLD_OFFICE, "xls workbook, or an Office file with a password"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_told_why(verify, name):
    content, cause = REFUSED[name]
    run = verify(zipped(content) if isinstance(content, dict) else content)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_wide_header_over_many_rows_is_refused(verify):
    parts = parts_of("<row><c><v>1</v></c></row>" * 2000)
    parts["xl/s.xml"] = parts["xl/s.xml"].replace("</row>", '<c r="XFD1"><v>1</v></c></row>', 1)
    assert "spans over 20,000,000 cells" in verify(zipped(parts)).err


@pytest.mark.parametrize("header", [[], ["Karten", "Antwort"], ["cards", "answer", "output"]])
def test_a_sheet_of_answers_is_never_passed_over(verify, header):
    book = workbook(["cards", "answer"], ["4 6", "4*6"])
    more = book.create_sheet("More")
    more.append(header)
    more.append(["4 6", "4+6"])
    run = verify(saved(book))
    assert (run.verdicts, run.status) == ([], 2)
    assert "the sheet 'More' has hands or answers" in run.err
    more.sheet_state = "hidden"
    assert verify(saved(book)).verdicts == ["correct"]


def test_a_class_may_have_a_tab_for_its_key(verify):
    book = workbook(["Name", "Q1. Make 24 from 4 6"], ["Ada", "4*6"])
    book.create_sheet("Key").append(["Q1", "6*4"])
    assert verify(saved(book)).verdicts == ["correct"]
