"""Reading the fields of a record that may be damaged."""

import pytest

from games.fields import as_count, count_in, field, list_in, text_in


@pytest.mark.parametrize("record", [None, 3, "key", ["key"], {}, {"key": None}, True])
def test_a_missing_field_reads_as_nothing(record):
    readers = [field, text_in, list_in, count_in]
    assert [read(record, "key") for read in readers] == [None, "", [], -1]


def test_a_field_is_read_only_as_its_own_type():
    record = {"text": "7", "list": [7], "count": 7}
    assert [text_in(record, key) for key in record] == ["7", "", ""]
    assert [list_in(record, key) for key in record] == [[], [7], []]
    assert [count_in(record, key) for key in record] == [-1, -1, 7]


@pytest.mark.parametrize(
    "value", [True, False, -1, -7, 2.5, "3", [3], 10**15 + 1, 10**400, float("inf"), float("nan")]
)
def test_what_is_no_count(value):
    assert as_count(value) == -1


@pytest.mark.parametrize(("value", "text"), [(0, "0"), (3.0, "3"), (1e15, "1000000000000000")])
def test_a_whole_number_is_a_count_however_json_spelled_it(value, text):
    assert str(as_count(value)) == text
