"""What a backup holds, or a restore did, in words."""

from games.backup.summary import KINDS, Summary
from games.web.language import has_word, say


def listed(summary: Summary, outcome: str) -> list[str]:
    """A line for the people, and one for each game."""
    names = summary.people.get(outcome, [])
    lines = [say("some-people", ", ".join(names))] if len(names) > 0 else []
    games = summary.counts.get(outcome, {})
    for game in sorted(games):
        counts = [say(f"some-{kind}", games[game][kind]) for kind in KINDS if kind in games[game]]
        title = say(f"game-{game}") if has_word(f"game-{game}") else game or say("every-game")
        lines.append(f"{title}: {', '.join(counts)}")
    return lines


def section(heading: str, lines: list[str]) -> list[str]:
    return [say(f"backup-{heading}"), *[f"• {line}" for line in lines]] if len(lines) > 0 else []
