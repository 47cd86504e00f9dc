from games.web.extra import hand_over


def start() -> None:
    hand_over("handed over")
