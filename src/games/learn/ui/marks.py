"""A word with how it stands, as the pupil's list and the teacher's have it."""

from games.decks.deck import Face
from games.decks.ui.faces import face_node
from games.learn.marks import is_overruled, stage
from games.learn.teacher.code import read_score
from games.web.browser import Element
from games.web.dom import clone, find_in
from games.web.language import say

SIGNS = ["–", "○", "≈", "✗", "✗✗", "✓", "◉", "(✓)"]  # by stage, for paper
OVERRULED = "!"


def mark_name(mark: int) -> str:
    return say(f"stage-{stage(mark)}") + (f", {say('was-overruled')}" if is_overruled(mark) else "")


def mark_sign(mark: int) -> str:
    return SIGNS[stage(mark)] + OVERRULED * int(is_overruled(mark))


def score_text(score: str) -> str:
    right, asked = read_score(score)
    return f"{right}/{asked}"


def word_row(faces: list[Face], photos: dict[str, str], tag: str, at_stage: int) -> Element:
    row = clone("#word-row")
    for cell, face in zip(row.children, faces):
        cell.appendChild(face_node(face, photos))
    find_in(row, ".tag").textContent = tag
    find_in(row, ".tag").setAttribute("data-stage", str(at_stage))
    return row
