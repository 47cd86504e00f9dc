"""The pairs in a table, and for each row that gives none, the reason."""

SPREADSHEET_ERRORS = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!", "#NUM!"]
