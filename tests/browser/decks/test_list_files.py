"""Lists in the files that schools have: workbooks, old code pages and Anki's packages."""

import zipfile

from support.decks import choose_files, listed, preview

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STRINGS = "<si><t>dog</t></si><si><r><t>p</t></r><r><t>es</t></r><rPh><t>x</t></rPh></si>"
STYLES = '<cellXfs><xf numFmtId="0"/><xf numFmtId="12"/><xf numFmtId="14"/></cellXfs>'


def row(*cells):
    """A cell is a text, or its attributes and its value."""
    inline = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    xml = [inline(c) if isinstance(c, str) else f"<c {c[0]}><v>{c[1]}</v></c>" for c in cells]
    return f"<row>{''.join(xml)}</row>"


def workbook(path, sheets):
    named = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(f'<Relationship Id="{name}" Target="/xl/{name}.xml"/>' for name in sheets)
    links += f'<Relationship Id="s" Type="{LINKS}/sharedStrings" Target="strings.xml"/>'
    book = f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{named}</sheets></workbook>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/workbook.xml", book, zipfile.ZIP_STORED)
        file.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        file.writestr("xl/strings.xml", f"<sst {MAIN}>{STRINGS}</sst>")
        file.writestr("xl/styles.xml", f"<styleSheet {MAIN}>{STYLES}</styleSheet>")
        for name, rows in sheets.items():
            file.writestr(f"xl/{name}.xml", f"<w {MAIN}><sheetData>{rows}</sheetData></w>")
    return path


def open_file(page, path):
    choose_files(page, "#deck-file", path)
    return page.text("#deck-notice")


def test_a_workbook_opens_at_its_first_list_and_another_sheet_can_be_chosen(page, tmp_path):
    sheets = {
        "About": row("Learn these words"),
        "Words": row(('t="s"', 0), ('t="s"', 1)) + row(('t="b"', 1), "pravdivý"),
        "Sums": row("half", ('s="1"', 0.5)) + row("leap day", ('s="2"', 45351)),
    }
    page.open("learn")
    page.click('[data-opens="decks"]')
    open_file(page, workbook(tmp_path / "Unit 4.xlsx", sheets))
    assert preview(page) == ["dog", "pes", "true", "pravdivý"]
    page.choose("#deck-sheet", "2")
    page.wait(lambda: preview(page) == ["half", "1/2", "leap day", "2/29/2024"])
    assert page.value("#deck-name") == "Unit 4: Sums" and listed(page) == []


def test_what_cannot_be_opened_gets_advice_and_leaves_the_form_alone(page, tmp_path):
    small = workbook(tmp_path / "small.xlsx", {"A": row("a", "b") + row("c", "d")})
    vast = workbook(tmp_path / "vast.xlsx", {"A": " " * 21_000_000})
    (tmp_path / "cut.xlsx").write_bytes(small.read_bytes()[:300])
    (tmp_path / "deck.apkg").write_bytes(b"PK")
    page.open("learn")
    page.click('[data-opens="decks"]')
    assert "at most 20 MB" in open_file(page, vast)
    assert "save it as CSV" in open_file(page, tmp_path / "cut.xlsx")
    assert "Notes in Plain Text" in open_file(page, tmp_path / "deck.apkg")
    page.js("delete window.DecompressionStream")
    assert "save it as CSV" in open_file(page, small)
    assert page.value("#deck-text") == ""


def test_a_file_in_an_old_code_page_is_read_as_the_user_chooses(page, tmp_path):
    path = tmp_path / "Zoo.csv"
    path.write_bytes("dog;pes\r\ncat;kočka\r\nhorse;kůň\r\nfish;ryba\r\n".encode("cp1250"))
    page.open("learn")
    page.click('[data-opens="decks"]')
    assert "could not be read" in open_file(page, path)
    assert preview(page) == ["dog", "pes", "fish", "ryba"]
    assert page.texts("#usual-pages bdi") == ["horse;kůň", "horse;kùò", "horse;kщт"]
    page.click('#code-pages [value="windows-1252"]')
    page.click('#code-pages [value="windows-1250"]')
    assert preview(page)[2:6] == ["cat", "kočka", "horse", "kůň"]
    assert page.text("#deck-notice") == "" and listed(page) == []
    page.click("#deck-new")
    assert not page.shown("#code-pages")
