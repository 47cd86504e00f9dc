"""Wrong on purpose: the browser compares lists by identity."""


class Driver:
    def step(self, kind, values):
        first, second = values
        return first == second
