from games.chance import Chance


def roll(chance: Chance) -> int:
    return 1 + chance.below(6)
