"""Python's built-ins for the browser, in place of Transcrypt's runtime. CPython never runs them.

The build joins these files into one module, of which a page keeps only what it calls. They are
compiled as they stand, so their operators and methods are JavaScript's: `==` is loose, `is` is
strict, `%` keeps the sign of its left side, and an empty list is true.

The names are the allow-list. `py_sorted` is the built-in `sorted`, `str_split` is a method of
`str`, and `math_gcd` is in `math`. What has no function here is refused.
"""
