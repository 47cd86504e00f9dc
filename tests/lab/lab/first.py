from games.lab.both import note


def start() -> str:
    return note("first")
