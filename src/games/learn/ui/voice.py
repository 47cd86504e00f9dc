"""Saying words aloud, where the device has a voice for them."""

from games.decks.card.parts import Side
from games.decks.deck import WORD, Face
from games.learn.pupil.asking import HEAR
from games.learn.pupil.sitting import MEET
from games.learn.pupil.study import Study
from games.learn.pupil.trial import TAKEN
from games.learn.ui.notes import remembered
from games.web.dom import find, set_text
from games.web.language import language, say
from games.web.locales import language_name
from games.web.sound import speaker
from games.web.speech import has_voice, pronounce, voice_name


def audible(study: Study) -> list[Side]:
    """Never an answer that is still owed, unless it is to be typed from hearing it."""
    step = study.step
    if step is None:
        return []
    sides = [step.side, 1 - step.side] if step.kind == MEET else [step.side]
    is_answer = study.verdict not in ("", TAKEN) or is_dictation(study)
    heard = [study.parts(step.word, side) for side in ([1 - step.side] if is_answer else sides)]
    return [side for side in heard if side.face.kind == WORD and has_voice(tongue(side.face))]


def is_dictation(study: Study) -> bool:
    question = study.question
    return question is not None and question.manner == HEAR


def can_hear(face: Face) -> bool:
    """Only in a language that the deck names, or the voice might mislead."""
    is_on = remembered("speech") != "off" and speaker().is_on()
    return face.kind == WORD and face.language != "" and is_on and has_voice(face.language)


def tongue(face: Face) -> str:
    return face.language or language()


def say_aloud(study: Study) -> None:
    for place, side in enumerate(audible(study)):
        pronounce(side.spoken(), tongue(side.face), place > 0)


def draw_voices(study: Study) -> None:
    find("#say").hidden = len(audible(study)) == 0
    tags = list({face.language: True for face in study.course.deck.pairs[0] if face.kind == WORD})
    missing = [tag or language() for tag in tags if not has_voice(tag or language())]
    names = ", ".join([language_name(tag, language()) for tag in missing])
    reader = voice_name(language()) if "" in tags else ""
    notes = [names and say("no-voice", names), reader and say("own-voice", reader)]
    set_text(find("#voice-notice"), " ".join(notes).strip())
