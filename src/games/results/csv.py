"""Rows as a CSV file that spreadsheets open rightly."""


def csv(mark: str, rows: list[list[str]]) -> str:
    """Spreadsheets want the byte order mark, and `;` wherever the decimal `mark` is a comma."""
    separator = ";" if mark == "," else ","
    lines = [separator.join([csv_cell(cell) for cell in row]) + "\r\n" for row in rows]
    return "\ufeff" + "".join(lines)


def csv_cell(text: str) -> str:
    if text != "" and text[0] in "=+-@\t\r":
        text = "'" + text  # Or a spreadsheet would run it as a formula.
    if any([sign in text for sign in '",;\r\n']):
        return '"' + text.replace('"', '""') + '"'
    return text
