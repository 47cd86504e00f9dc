"""An Excel workbook: a zip file of XML parts."""

from games.decks.lists.sheet import FORMATS, Sheet, column_of, date_style, number_text
from games.text import is_digits
from games.web.browser import Element, construct, window
from games.web.dom import attribute
from games.web.language import language
from games.web.locales import page_mark
from games.web.zip import TooLarge, Zip

LARGEST_PART_MB = 20  # unpacked
MOST_SHEETS = 200
DAY = 86400000
DAYS_TO_1970 = 25569
DAYS_TO_1904 = 1462


class Workbook:
    """Like its `zip`, it raises if the file is damaged."""

    def __init__(self, zip: Zip) -> None:
        self.zip = zip
        self.names: list[str] = []  # of the sheets that aren't hidden
        self.paths: list[str] = []
        self.strings: list[str] = []
        self.formats: list[str] = []  # by a cell's style
        self.first_day = -DAYS_TO_1970

    async def open(self) -> None:
        book = await self.part("xl/workbook.xml")
        links = await self.part("xl/_rels/workbook.xml.rels")
        paths = {}
        for link in links.querySelectorAll("Relationship"):
            target = attribute(link, "Target")
            path = target[1:] if target.startswith("/") else f"xl/{target}"
            paths[attribute(link, "Id")] = path
            if attribute(link, "Type").endswith("/sharedStrings") and len(self.strings) == 0:
                shared = await self.part(path)
                self.strings = [text_of(item) for item in shared.querySelectorAll("si")]
        for sheet in list(book.querySelectorAll("sheets > sheet"))[:MOST_SHEETS]:
            if attribute(sheet, "state") in ("", "visible"):
                self.names.append(attribute(sheet, "name"))
                self.paths.append(paths[attribute(sheet, "r:id")])
        if book.querySelector('[date1904="1"], [date1904="true"]') is not None:
            self.first_day += DAYS_TO_1904
        if self.zip.has("xl/styles.xml"):
            self.formats = formats_in(await self.part("xl/styles.xml"))

    async def part(self, path: str) -> Element:
        text = await self.zip.text(path, LARGEST_PART_MB * 1000000)
        if "<!DOCTYPE" in text:  # No workbook has one, and its entities could grow past the bound.
            raise ValueError(path)
        root = construct(window.DOMParser).parseFromString(text, "application/xml")
        if root.querySelector("parsererror") is not None:
            raise ValueError(path)
        return root

    async def text(self, place: int) -> str:
        """Of one sheet."""
        root = await self.part(self.paths[place])
        sheet = Sheet()
        mark = page_mark()
        number = 0
        for row in root.querySelectorAll("sheetData > row"):
            number = int(attribute(row, "r") or str(number + 1))
            column = -1
            for cell in row.querySelectorAll("c"):
                column = column_of(attribute(cell, "r")) if cell.hasAttribute("r") else column + 1
                sheet.put(number, column, self.shown(cell, mark))
            if sheet.is_full():
                raise TooLarge()
        return sheet.text()

    def shown(self, cell: Element, mark: str) -> str:
        kind = attribute(cell, "t")
        stored = cell.querySelector("v")
        value = "" if stored is None else stored.textContent
        if kind == "inlineStr" or value == "":
            return text_of(cell)
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":  # Excel takes a list's "true" and "false" for these.
            return "true" if value == "1" else "false"
        if kind not in ("", "n"):
            return value
        style = attribute(cell, "s")
        is_styled = is_digits(style) and int(style) < len(self.formats)
        code = self.formats[int(style)] if is_styled else ""
        parts = date_style(code)
        if len(parts) == 0:
            return number_text(value, code, mark)
        time = construct(window.Date, round((float(value) + self.first_day) * DAY))
        return time.toLocaleString(language(), {**parts, "timeZone": "UTC"})


def text_of(item: Element) -> str:
    """Its runs, without the reading that Japanese Excel keeps beside them."""
    return "".join([run.textContent for run in item.querySelectorAll(":not(rPh) > t")])


def formats_in(styles: Element) -> list[str]:
    codes = dict(FORMATS)
    for own in styles.querySelectorAll("numFmts > numFmt"):
        codes[attribute(own, "numFmtId")] = attribute(own, "formatCode")
    return [
        codes.get(attribute(xf, "numFmtId"), "") for xf in styles.querySelectorAll("cellXfs > xf")
    ]
