"""The parts of the home page that touch the browser."""
