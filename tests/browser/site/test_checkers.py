"""Rules G3 and W1 under the Nu checker, and axe-core, on each page at rest and in mid-play."""

import subprocess

import pytest
from PIL import Image
from selenium.webdriver import Keys

from support import outside
from support.play import (
    PAGES,
    clear_board,
    close_message,
    command,
    flip,
    hand_in,
    lose_sequence,
    open_memory,
    paste_deck,
    path,
    shuffle,
    watch,
)
from support.solitaire import ask, follow_hints

pytestmark = pytest.mark.checkers
SHORT_RUN = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss8m"]


def scenes(page, folder, language):
    """Plays through the site, and stops with a name at every state worth checking.

    Sequence and Memory are in the large view on a narrow screen, and in the classic on a wide one.
    """
    for name in PAGES:
        page.open(name, lang=language)  # The choice is saved, and holds from here on.
        yield name

    page.open("sequence", seed="a")
    page.click("#start")
    yield "sequence-playing"
    watch(page)
    yield "sequence-answering"
    page.open("sequence", seed="a")
    lose_sequence(page, rounds_won=1)
    yield "sequence-lost"
    close_message(page)
    page.click("#share")
    page.click("#each-result summary")
    yield "sequence-chart"
    page.open("sequence", mode="blocks")
    page.click("#start")
    blocks = path(page)
    yield "sequence-blocks"
    while blocks:
        page.press(blocks[::-1])
        blocks = path(page)
    page.click("#runs summary")
    yield "sequence-report"
    page.open("sequence", mode="frog")
    page.js("document.getAnimations().forEach(each => each.finish())")
    yield "sequence-frog"

    page.open("memory", view="large", welcome=1)
    yield "memory-welcome"
    pairs = open_memory(page, players=4, pairs=3)
    flip(page, *pairs[0], pairs[1][0], pairs[2][0])
    yield "memory-miss"
    clear_board(page, open_memory(page, pairs=2))
    yield "memory-won"
    page.fill("#deck-text", "Animals\ndog;pes\ncat;mačka")
    page.wait(lambda: page.text("#deck-notice"))
    yield "memory-preview"
    (folder / "old.csv").write_bytes(
        "a;tala, talade;č\nb;kasta, kastade;x\nc;visa, visade;y".encode("cp1250")
    )
    page.find("#deck-file").send_keys(str(folder / "old.csv"))
    page.wait(lambda: page.shown("#code-pages"))
    yield "memory-code-pages"
    page.click("#use-deck")
    page.wait(lambda: page.shown("#comma-question"))
    yield "memory-question"
    page.press(Keys.ESCAPE)
    paste_deck(page, "dog;pes\ncat;mačka", "Animals")
    flip(page, 0)
    yield "memory-words"
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(folder / f"{colour}.png")
    page.find("#photo-files").send_keys(f"{folder / 'red.png'}\n{folder / 'blue.png'}")
    page.wait(lambda: len(page.all("#photo-preview img")) == 2)
    yield "memory-captions"
    page.click("#use-deck")
    page.wait(lambda: page.focused(".card"))
    flip(page, 0)
    yield "memory-photos"

    page.open("learn", ready="sl-cs")
    while page.of("html", "e.dataset.step") == "meet":
        page.press(Keys.ENTER)
    page.press("1")
    yield "learn-chosen"
    page.fill("#class-text", hand_in(page, "Ana"))
    page.wait(lambda: page.all("#class-table tbody tr"))
    page.fill("#class-name", "7A")
    page.fill("#roster", "Ana\nBor")
    page.click("#add-class")
    page.click("#share")
    page.wait(lambda: page.all("#class-book tbody button"))
    page.point("#class-book")
    yield "learn-class"
    page.click("#class-book tbody button")
    page.wait(lambda: page.of("#pupil-words", "e.open"))
    yield "learn-pupil"
    page.open("learn", ready="times-tables", ask="test", count=1, by="2099-01-15")
    page.press("1", Keys.ENTER, Keys.ENTER)
    yield "learn-done"

    page.open("solitaire", seed="a")
    ask(page)
    yield "solitaire-hint"
    follow_hints(page)
    yield "solitaire-won"

    page.open("cards", seed="a")
    page.mouse(".card")
    yield "cards-zoomed"
    shuffle(page, "abc")
    yield "cards-notice"

    page.open("windows", seed="a")
    page.click(".active .close")
    yield "windows-bred"
    page.click(".active .maximize")
    yield "windows-maximised"
    page.click("#menu-button")
    yield "windows-menu"
    page.click("#menu-button")
    for dialog in ("rename", "help"):
        command(page, dialog)
        yield f"windows-{dialog}"
        page.click(f"#{dialog} button")
    page.click("#menu-button")
    page.click('[data-program="cards"]')
    yield "windows-game"
    for _ in range(14):
        page.click("#add-desktop")
    yield "windows-many-tabs"


def nu(*arguments):
    """The checker's errors, one a line."""
    jar = outside.package("vnu-jar") / "build" / "dist" / "vnu.jar"
    command = ["java", *SHORT_RUN, "-jar", jar, "--errors-only", "--stdout", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode == 0) == (done.stdout == ""), done.stderr
    return done.stdout


def test_g3_the_html_is_valid_as_built(site, tmp_path):
    files = [site / f"{name}.html" for name in PAGES]
    files.append(tmp_path / "memory.xhtml")
    files[-1].write_bytes((site / "memory.html").read_bytes())
    assert nu(*files) == ""


def test_g3_w1_the_css_is_valid_as_written_and_as_built(site, pytestconfig):
    sheets = [*(pytestconfig.rootpath / "static").rglob("*.css"), *site.glob("*.css")]
    assert len(sheets) > 2 * len(PAGES)
    assert nu("--css", *sheets) == ""


def test_the_pictures_are_valid_svg(site):
    assert nu("--svg", *site.glob("pictures/*.svg")) == ""


def test_the_checker_does_find_errors(tmp_path):
    (tmp_path / "bad.css").write_text("p { colour: red }")
    assert "colour" in nu("--css", tmp_path / "bad.css")


@pytest.mark.parametrize(("size", "language"), [((1280, 900), "cs"), ((360, 700), "sl")])
def test_g3_in_play_the_html_is_valid_and_axe_finds_no_violation(page, tmp_path, size, language):
    """Both in one, since playing through the scenes is what takes the time."""
    axe = (outside.package("axe-core") / "axe.min.js").read_text("utf-8")
    run = """axe.run({preload: false, iframes: false, resultTypes: ["violations"]})
        .then(({violations}) => arguments[0](
            violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.target}`))))"""
    page.resize(*size)
    found = {}
    for scene in scenes(page, tmp_path, language):
        page.still()
        html = "<!DOCTYPE html>" + page.of("html", "e.outerHTML")
        (tmp_path / f"{scene}.html").write_text(html, "utf-8")
        # axe waits on timers, and the page's own stand still.
        if page.js("return !window.axe"):
            page.js("(setTimeout => {" + axe + "})(realTimeout)")
        if violations := page.driver.execute_async_script(run):
            found[scene] = violations
    assert found == {}, str(found)
    assert nu(*tmp_path.glob("*.html")) == ""
