"""CSV files that spreadsheets open rightly."""

import io
from csv import reader

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.results.csv import csv


def test_csv_has_a_byte_order_mark_and_the_separator_that_suits_its_decimal_mark():
    rows = [["Čas", "b"], ["1", ""]]
    assert csv(".", rows) == "\ufeffČas,b\r\n1,\r\n"
    assert csv(",", rows) == "\ufeffČas;b\r\n1;\r\n"


@pytest.mark.parametrize("title", ["=1+1", "+1", "-ing words", "@home", "\tx"])
def test_a_deck_title_never_becomes_a_formula(title):
    assert csv(".", [[title]]) == f"\ufeff'{title}\r\n"


@given(st.lists(st.text('ač🐎 ",;\r\n').map("x".__add__), min_size=1), st.booleans())
def test_a_csv_reader_gets_the_cells_back(row, english):
    text = csv("." if english else ",", [row, row])[1:]
    rows = reader(io.StringIO(text, newline=""), delimiter="," if english else ";")
    assert list(rows) == [row, row]
