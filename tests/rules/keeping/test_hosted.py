"""A hosted copy's address, as people type it."""

from itertools import product

import pytest

from games.hosted import read_site


def test_every_way_of_writing_an_address_gives_its_folder():
    starts = ["", "https://", " HTTPS://", "<https://"]
    ends = ["", "/", "//", "/index.html", "/Learn.HTML?lang=sl#deck=a/b", "/learn?ask=type", "/. "]
    for start, end in product(starts, ends):
        assert read_site(f"{start}School.example/Games{end}") == "https://school.example/Games/"
        assert read_site(f"{start}šola.example{end}") == "https://šola.example/"


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("http://server/parlour", "http://server/parlour/"),
        ("localhost:8000", "http://localhost:8000/"),
        ("example.org:8443/my games/v1.2", "https://example.org:8443/my%20games/v1.2/"),
        ("example.org/learn", "https://example.org/learn/"),
        *[(text, "") for text in ["", "parlour", "index.html", "my site.org", "ana@example.org"]],
        *[(text, "") for text in ["file:///parlour", "C:\\parlour", "javascript:alert(1.0)"]],
        *[(text, "") for text in ["example.org/a\nb", "https://", "a.org/" + "x" * 300]],
    ],
)
def test_other_addresses_and_what_is_none(typed, site):
    assert read_site(typed) == site
