from games.chance import Chance

THROWS = 3


def roll(seed: str, sides: int, turn: int) -> int:
    return 1 + Chance(f"{seed}/{turn}").below(sides)
