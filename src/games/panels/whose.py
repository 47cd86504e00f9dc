"""A person on the page: their name, their animal, and whose game it is."""

from games.store.people import Household
from games.store.person import Person
from games.web.dom import set_each
from games.web.language import say
from games.web.standalone import asset


def called(person: Person) -> str:
    return person.called(say("me"))


def face_address(face: str) -> str:
    return asset(f"pictures/{face}.svg")


def draw_whose(people: Household, seated: list[Person | None]) -> None:
    """Someone who is alone on the device, and has given no name, needn't be told."""
    known = [person for person in seated if person is not None]
    is_plain = all([person.name == "" for person in known]) and len(people.everyone()) == 1
    set_each("#whose, .whose", "" if is_plain else ", ".join([called(each) for each in known]))
