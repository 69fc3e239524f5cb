"""Every relative link in the README and the docs leads to a file, and to a heading of it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FENCED = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"`[^`\n]*`")
LINK = re.compile(r"\]\((?![a-z]+:)([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them: in lower case, with no punctuation, and with dashes for spaces."""
    headings = HEADING.findall(prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> list[tuple[Path, str]]:
    parts = (link.partition("#") for link in LINK.findall(CODE.sub("", prose(page))))
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in parts]


def broken_links(page: Path) -> list[tuple[Path, str]]:
    return [
        (target, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page: Path) -> None:
    assert broken_links(page) == []


def test_the_readme_leads_to_every_page() -> None:
    readme = ROOT / "README.md"
    assert set(PAGES) - {target for target, _ in links(readme)} == {readme}


def test_a_missing_file_or_heading_is_found(tmp_path: Path) -> None:
    page = tmp_path.resolve() / "page.md"
    page.write_text("# As a `.deb`\n[a](#as-a-deb) [b](page.md#gone) [c](gone.md) `[d](code)`\n")
    assert broken_links(page) == [(page, "gone"), (page.with_name("gone.md"), "")]
