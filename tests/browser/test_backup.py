"""The backup panel. tests/rules/test_backup.py has the merging, and every cause of a refusal."""

from support.play import answer, close_message, lose_sequence, watch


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
    assert name.startswith("parlour-sequence-20") and name.endswith(".json")
    page.forget()
    page.open("sequence")

    files = {"cut short": text[:-9], "not a Parlour backup": "dog;pes", "too large": ""}
    files["newer version"] = text.replace('"format":1}', '"format":2}')
    for cause, content in files.items():
        with (tmp_path / cause).open("w", encoding="utf-8") as file:
            file.write(content)
            file.truncate(201_000_000 if content == "" else None)
        assert cause in restore(page, tmp_path / cause) and stored(page) == {}

    (tmp_path / name).write_text(text, "utf-8")
    assert restore(page, tmp_path / name) == "Restored: 2 items added."
    assert page.texts("#score, #start, #best") == ["3", "Continue", "Best: 3 points (1 game)"]
    assert page.value("#speed") == "fast" and page.of("#tones", "e.checked")
    once = stored(page)
    assert "here already" in restore(page, tmp_path / name) and stored(page) == once
