"""Solitaire's page, as its tests and its benchmark use it."""

from games.solitaire.notation import write_deal
from support.klondike import card


def deal_with(tops, stock=""):
    """A deal with these face-up cards, and these first in the stock. The rest are in order."""
    tops, stock = [card(text) for text in tops.split()], [card(text) for text in stock.split()]
    rest = [each for each in range(52) if each not in tops + stock]
    deal = [each for n, top in enumerate(tops) for each in [*[rest.pop() for _ in range(n)], top]]
    return write_deal(deal + stock + rest)


def shown_card(text):
    return f'.card[data-card="{text}"]'


def face_up(page):
    """Each place's face-up cards: stock, waste, four foundations, seven piles."""
    cards = "[...e.querySelectorAll('[data-card]')].map(card => card.dataset.card).join(' ')"
    return page.each(".place", cards)


def piles(page):
    return face_up(page)[6:]


def verdict(page):
    return page.of("#advice", "e.dataset.verdict")


def ask(page):
    page.click("#hint")
    return page.wait(lambda: verdict(page), 30)


def follow_hints(page, count=200):
    """Press #hint and #step, up to `count` times. The verdicts, given and cleared."""
    return page.driver.execute_async_script(
        """const [count, done] = arguments, $ = id => document.getElementById(id), verdicts = [];
        new MutationObserver((_, observer) => {
            if (!$("advice").dataset.verdict) return;
            verdicts.push($("advice").dataset.verdict);
            $("step").click();
            const isEnough = $("result").textContent || verdicts.length > 2 * count - 2;
            if (isEnough || verdicts.at(-1) != "win") {
                observer.disconnect();
                return done(verdicts);
            }
            $("hint").click();
            verdicts.push($("advice").dataset.verdict);
        }).observe($("advice"), {attributes: true});
        $("hint").click();""",
        count,
    )
