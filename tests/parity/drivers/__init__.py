"""Apply actions to the pure modules. CPython runs these, and so does the browser, compiled."""
