"""The frame that the games share: its toolbar and its screens."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

from support.play import tab_to


def tool(name):
    return f'#toolbar [data-opens="{name}"]'


def is_at(page, name):
    """The screen is the current one, and fills the width."""
    page.frame()
    box = page.box(f"#{name}-screen")
    fills = abs(box.left) < 1 and box.top < page.viewport()[1] / 2
    return fills and page.of("html", "e.dataset.screen") == name


def test_a_screen_is_one_press_away_and_so_is_the_board(page):
    page.open("solitaire", seed="a")
    address = page.driver.current_url
    assert page.overflow() == [0, 0]
    leaves = {
        "settings": lambda: page.click("#back"),
        "progress": lambda: page.press(Keys.ESCAPE),
        "help": page.driver.back,
        "share": lambda: page.click("#new-game"),
    }
    for name, leave in leaves.items():
        page.click(tool(name))
        assert is_at(page, name) and page.focused(f"#{name}-screen")
        assert page.each('[aria-current="true"]', "e.dataset.opens") == [name]
        leave()
        page.wait(lambda: is_at(page, "play"))
        assert page.driver.current_url == address and page.js("return history.state") is None
    page.click(tool("help"))
    page.click(tool("settings"))
    page.resize(700, 600)
    assert is_at(page, "settings")
    page.reload()
    assert is_at(page, "settings")
    page.driver.back()
    page.wait(lambda: is_at(page, "play"))


@pytest.mark.parametrize("size", [(1280, 900), (520, 700)])
def test_a_script_and_the_tab_key_reach_every_screen_with_no_further_step(page, size):
    page.resize(*size)
    page.open("solitaire", seed="a")
    Select(page.find("#draw")).select_by_value("3")
    page.find("#stock").click()
    assert is_at(page, "play") and len(page.all("#waste .card")) == 3
    page.find("#share").click()
    assert is_at(page, "share") and "draw=3" in page.wait(lambda: page.value("#share-link"))
    page.find("#four-colours").click()
    assert is_at(page, "settings") and page.of("#four-colours", "e.checked")
    tab_to(page, "#share")
    assert is_at(page, "share")


def test_a_scroll_that_is_told_of_in_the_middle_of_a_click_leaves_the_control_in_place(page):
    page.open("solitaire", seed="a")
    page.js("addEventListener('scroll', e => e.isTrusted && e.stopPropagation(), true)")
    page.mouse("#share", "down")
    page.of("#screens", "e.dispatchEvent(new Event('scroll'))")  # As late as a busy browser's.
    page.mouse("up")
    assert is_at(page, "share") and "seed=a" in page.wait(lambda: page.value("#share-link"), 2)
