"""Turn compiled modules into a page's scripts: parse, shake, and write in two forms."""
