"""The backup panel. tests/rules/keeping has the merging, and every cause of a refusal."""

from support.play import answer, close_message, flip, lose_sequence, paste_deck, states, watch


def restore(page, file):
    page.js("document.getElementById('backup-notice').textContent = ''")
    page.find("#restore").send_keys(str(file))
    return page.wait(lambda: page.text("#backup-notice"))


def stored(page):
    return page.js("return {...localStorage}")


def test_a_backup_carries_everything_to_an_empty_browser(page, tmp_path):
    page.open("sequence")
    page.choose("#speed", "fast")
    page.click("#tones")
    lose_sequence(page, rounds_won=1)
    close_message(page)
    page.click("#start")
    answer(page, watch(page))
    close_message(page)
    name, text = page.download("#backup")
    assert name.startswith("parlour-20") and name.endswith(".json")
    page.forget()
    page.open("sequence")

    files = {"cut short": text[:-9], "not a Parlour backup": "dog;pes", "is not a": ""}
    files["newer version"] = text.removesuffix("3}") + "4}"
    for cause, content in files.items():
        with (tmp_path / cause).open("w", encoding="utf-8") as file:
            file.write(content)
            file.truncate(201_000_000 if content == "" else None)
        assert cause in restore(page, tmp_path / cause) and stored(page) == {}

    (tmp_path / name).write_text(text, "utf-8")
    assert "Sequence: 1 result, 1 unfinished game, settings" in restore(page, tmp_path / name)
    assert page.texts("#score, #start, #best") == ["3", "Continue", "Best: 3 points (1 game)"]
    assert page.value("#speed") == "fast" and page.of("#tones", "e.checked")
    once = stored(page)
    assert "here already" in restore(page, tmp_path / name) and stored(page) == once


def test_one_file_holds_every_game_and_the_home_page_restores_it(page, host, tmp_path):
    page.go(host.address + "memory.html")
    assert not any(map(page.shown, ["#download", "#clear", "#backup-why"]))
    paste_deck(page, "a;b\nc;d", "Mine")
    flip(page, 0)
    page.go(host.address + "sequence.html")
    lose_sequence(page)
    close_message(page)
    (tmp_path / "all.json").write_text(page.download("#backup")[1], "utf-8")
    assert "1 deck" in page.text("#backup-notice") and page.shown("#backup-why")
    page.js("localStorage.clear()")
    page.go(host.address + "index.html")
    assert "The deck “Mine”" in restore(page, tmp_path / "all.json")
    assert page.wait(lambda: page.texts("#waiting a span")) == ["Memory"]
    page.go(page.of("#waiting a", "e.href"))
    assert page.text("#deck :checked") == "Mine" and states(page)[0] == "up"


def test_a_restore_asks_whether_two_who_are_each_me_are_one(page, tmp_path):
    for _ in range(2):
        page.forget()
        page.open("sequence")
        lose_sequence(page)
        close_message(page)
        if not (tmp_path / "a.json").exists():
            (tmp_path / "a.json").write_text(page.download("#backup")[1], "utf-8")
    page.js("window.confirm = question => !(window.asked = question)")
    assert "People: Me (2)" in restore(page, tmp_path / "a.json")
    assert "same person" in page.js("return asked")
    assert page.texts("#person option") == ["Me", "Me (2)"]
