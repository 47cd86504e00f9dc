"""Wrong on purpose: the build believes the annotation, and compares two lists as numbers."""


class Driver:
    def step(self, kind: str, values: list[int]) -> bool:
        return values[0] == values[1]
