import json

from games.chance import Chance
from games.solitaire.dealer import shuffled
from games.solitaire.notation import write_deal
from games.solitaire.rules import DRAW, is_won
from parity.oddities import odd_text, sprinkled
from support.klondike import card, legal_moves


def judge(script):
    script.do("judge")
    _, verdict, _, line = json.loads(script.states[-1])
    return verdict, line


def write(script, random):
    text = write_deal(shuffled(Chance("text")))
    for written in [text, text.lower(), text[:50], text + "AS", text[:8] * 13, text * 10]:
        script.do("read", written)
        for _ in range(10):
            script.do("read", sprinkled(random, written, " ,\xa0\u2660\ufe0f1x\U0001f0a1"))
    for deals in ["winnable", "random"]:
        for given, hints in [("", None), (text, 2), ("AS", "x")]:
            script.do("play", odd_text(random), deals, given, hints)
    script.do("new", "86", 3, 8000)  # Its fifth tap loses it.
    for move in ["QD", "7D", "", "3D", "QH", "2C"]:
        script.do("tap", card(move)) if move else script.do("make", DRAW)
    script.do("look-back")
    script.do("wary", 4)
    for day in ["2027-01-15", "2028/2/29", "2100-02-29", "31. 4. 2027", odd_text(random)]:
        script.do("day", day)
    for loss in [None, {"kept": 1, "better": 7, "proved": True}, {"kept": 2}, "x"]:
        script.do("loss", loss)
    for draw, level in [(1, "easy"), (3, "medium"), (3, "hard")]:
        script.do("graded", "0", draw, level)
    play_fairly(script, random)
    for draw in [1, 3]:
        for seed in ["0", "1", "2", odd_text(random)]:
            script.do("winnable", seed, draw)
        for seed in range(4):
            script.do("new", str(seed), draw, 8000)
            wander(script, random)
            verdict, _ = judge(script)
            if verdict == "lost":
                script.do("look-back")
            while verdict == "win" and seed < 2 and not is_won(script.driver.game.table):
                script.do("make", judge(script)[1][0])


def play_fairly(script, random):
    script.do("new", "fair-0", 3, 8000)
    table = script.driver.game.table
    script.do("blame", random.choice([move for move in legal_moves(table) if move != DRAW]))
    while not is_won(script.driver.game.table):
        script.do("fair")
        line = json.loads(script.states[-1])[0]
        if not line:
            break
        script.do("follow", line[0])


def wander(script, random):
    game = script.driver.game
    for _ in range(80):
        script.do("make", random.choice(legal_moves(game.table)))
        script.do("make", random.randint(-1, DRAW + 1))
        script.do("tap", random.randrange(52))
    script.do("back", random.randint(len(game.moves) // 2, len(game.moves)))
