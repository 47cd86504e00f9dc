"""A workbook's cells as a list."""

import pytest

from games.decks.lists.grid import LONGEST_LIST
from games.decks.lists.sheet import Sheet, column_of, date_style, number_text


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        ("56", "General", "56"),
        ("0.30000000000000004", "", "0,3"),
        ("1E-3", "", "0,001"),
        ("1.5", "#,##0.00", "1,50"),
        ("0.07", "0%", "7%"),
        ("0.33333333333333331", "# ?/?", "1/3"),
        ("-1.75", "# ?/?", "-1 3/4"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(value, code, text):
    assert (number_text(value, code, ","), date_style(code)) == (text, {})


def test_dates_and_times_are_known_by_their_formats():
    assert sorted(date_style("[$-405]d\\.m\\.yyyy;@")) == ["day", "month", "year"]
    assert "month" not in date_style("h:mm") and date_style('0" days";[Red]0') == {}


def test_rows_keep_their_numbers_and_cells_their_columns():
    sheet = Sheet()
    for row, reference, text in [(2, "B2", 'say "hi"'), (2, "D2", "a\nb"), (4, "C4", "x")]:
        sheet.put(row, column_of(reference), text)
    assert sheet.text() == '\n"say ""hi"""\t\ta b\n\n\tx\t'
    sheet.put(1_000_000, 1, "far")
    assert sheet.text().count("\n") == 2
    sheet.put(5, 1, "x" * LONGEST_LIST)
    assert sheet.is_full()
