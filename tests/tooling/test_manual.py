"""The manual's new game does what it says, and the manual's links lead somewhere."""

import re
import textwrap

from parlour.builder import build
from support.bare import bare_project
from support.page import Page
from support.project import ROOT

PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or anchor and anchor not in anchors(target):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_new_game_has_settings_resume_results_and_share(tmp_path, driver, engine):
    project = bare_project(tmp_path)
    guide = (ROOT / "docs" / "programmers" / "architecture.md").read_text("utf-8")
    game = project / "src" / "games" / "dice"
    game.mkdir()
    (game / "__init__.py").touch()
    for name, code in re.findall(r"```python\n +# (\S+)\n(.*?) +```", guide, re.DOTALL):
        (game / name).write_text(textwrap.dedent(code), "utf-8")
    for kind, code in re.findall(r"```(css|html)\n(.*?) +```", guide, re.DOTALL):
        (project / "static" / f"dice.{kind}").write_text(textwrap.dedent(code), "utf-8")
    build(project, project / "site")

    page = Page(driver, engine, project / "site")
    page.open("dice")
    page.choose("#sides", "12")
    page.click("#back")
    page.click("#throw")
    page.click("#new-game")
    page.reload()
    page.click("#undo-new")
    page.click("#throw")
    page.click("#throw")
    thrown = page.text("#die")
    assert page.text("#best") == f"Best: total {sum(map(int, thrown.split()))} (1 game)"
    page.click("#share")
    page.go(page.wait(lambda: page.value("#share-link")))
    for _ in range(3):
        page.click("#throw")
    assert page.texts("#die, #kind") == [thrown, "12"] and len(thrown.split()) == 3
    page.download("#backup")
    assert "Dice: 2 results" in page.wait(lambda: page.text("#backup-notice"))
    page.open("dice", lang="sl")
    assert page.texts("#throw, #new-game") == ["Nova igra", "Throw"]
    page.collect_errors()
    page.forget()
    assert page.errors == []
