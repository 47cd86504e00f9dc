"""What seeds and links deal, through the names of commit 77cc06b."""

from games.chance import Chance
from games.memory.dealer import Dealer
from games.memory.deck import Deck, word
from games.memory.link import read_link, write_link
from games.play import Play
from games.sequence.rules import Run
from games.solitaire import dealer
from games.solitaire.notation import write_deal

SEEDS = ["a", "1", "monday", "žaba 🐎"]
WORDS = Deck("w", "Živali", [(word(f"owl {n}", "en"), word(f"sova {n}", "sl")) for n in range(40)])


def rounds(seed, mode):
    run = Run(seed, mode, "standard")
    found = []
    for _ in range(4):
        run.deal()
        run.end_playback()
        run.answer(run.sequence[::-1] if mode == "backward" else run.sequence)
        found.append(run.sequence)
    return " ".join(found)


def boards(seed, deck_id):
    """Three games in a row, each with its cards and the computer's first choice."""
    memory = Dealer({"w": WORDS}.get, "", None)
    settings = {"players": "computer", "pairs": "6", "level": "hard", "deck": deck_id}
    found = []
    for turn in range(3):
        deal = memory.deal(Play("id", f"{seed}{turn}", dict(settings)))
        found.append([deal.game.cards, deal.hand.record(), deal.computer_choice()])
    return str(found)


def winnable(seed, draw):
    search = dealer.Dealer(seed, draw)
    while not search.advance():
        pass
    return write_deal(search.deal)


def deals():
    link = write_link(WORDS)
    linked = read_link(link["deck"], link["check"], "").deck
    found = {"link": str(link), "linked": str([face.text for face in linked.faces()])}
    for seed in SEEDS:
        found[f"random {seed}"] = write_deal(dealer.shuffled(Chance(seed)))
        found |= {f"{mode} {seed}": rounds(seed, mode) for mode in ("backward", "span")}
        found |= {f"memory {seed} {deck}": boards(seed, deck) for deck in ("", "w")}
        found |= {f"winnable {seed} {draw}": winnable(seed, draw) for draw in (1, 3)}
    return found
