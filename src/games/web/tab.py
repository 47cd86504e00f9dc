"""A note that only this tab sees, and that outlasts a reload. Nothing here raises."""

from games.web.browser import window


def tab_note(key: str) -> str | None:
    try:
        return window.sessionStorage.getItem(f"parlour.{key}")
    except:
        return None


def note_for_tab(key: str, text: str) -> None:
    try:
        window.sessionStorage.setItem(f"parlour.{key}", text)
    except:
        pass
