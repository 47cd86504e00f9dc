"""A variable that the page sets, and that a later part sets too."""

count = 0


def bump() -> int:
    global count
    count += 1
    return count


def bump_twice() -> int:
    global count
    count += 2
    return count
