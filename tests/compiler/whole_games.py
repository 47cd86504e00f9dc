"""A whole game of each task, in the Python that stock Transcrypt compiles rightly."""

from games.cards.rules import deal, opening_hand, read_count
from games.chance import Chance
from games.memory.rules import Table, shuffled
from games.sequence.rules import Run
from games.windows.rules import Shell


def sequence(seed):
    log = []
    for mode in ["classic", "backward", "span"]:
        run = Run(seed, mode, "standard")
        while run.deal():
            log.append([run.sequence, run.playback()])
            run.end_playback()
            log.append([run.answer("x"), run.answer(run.expected() if run.size < 7 else "1")])
        log.append([run.score, run.longest, round(100 * run.mean_span())])
    return log


def memory(seed):
    chance = Chance(seed)
    table = Table(shuffled(chance, 16), [card // 2 for card in range(16)], 2, 0)
    log = []
    while not table.is_over():
        log.append([table.flip(chance.below(16)), table.turn])
    log.append([[each.pairs, each.attempts, each.forgot, each.unlucky] for each in table.players])
    return [log, table.winner()]


def cards(seed):
    chance = Chance(seed)
    counts = [read_count(text) for text in ["12", " +012,0 ", "1 000", "1.000", "-3", "2.5", "x"]]
    return [opening_hand(chance), deal(chance, 30), counts]


def windows(seed):
    chance = Chance(seed)
    shell = Shell(Chance(seed), 1280, 800)
    log = []
    for turn in range(40):
        window = shell.windows[chance.below(len(shell.windows))]
        shell.switch_to(window.desktop)
        shell.activate(window)
        shell.move(window, chance.below(900) - 450, chance.below(900) - 450)
        if turn % 5 == 0:
            shell.toggle_maximized(window)
            shell.add_desktop()
            shell.open_at(600, 300)
        else:
            shell.close(window)
        log.append([[each.number, each.box.x, each.box.y] for each in shell.visible()])
    return log


def play(seed):
    return [sequence(seed), memory(seed), cards(seed), windows(seed)]
