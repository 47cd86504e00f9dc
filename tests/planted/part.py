def start() -> int:
    hands: list[int] = []
    return hands[0]
