"""The translations: a gettext catalogue for each language but English, read through Babel."""

import gettext
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from parlour.faults import Faults
from parlour.site.assets import read
from parlour.site.words import Word

CODE = re.compile(r"(?!en$)[a-z]{2,3}([_-][A-Za-z0-9]{2,8})*")
PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
COUNTS = 200  # A page is told the form of so many. Past them only the last two digits count.
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same words give the same file.


@dataclass
class Language:
    tag: str  # as in <html lang>
    plurals: str  # a digit for each count: the form that it takes
    texts: dict[tuple[str | None, str], list[str]]  # the forms, by context and English

    def forms(self, word: Word) -> list[str]:
        """Empty if it is not translated. An entry with no context serves any word of its text."""
        english = word.forms()[0]
        return self.texts.get((word.context, english)) or self.texts.get((None, english), [])


def read_languages(folder: Path) -> list[Language]:
    """In the order of the names that they give themselves."""
    faults, found = Faults(), []
    for path in sorted(folder.glob("[!.]*.po")):
        catalog = read_catalog(path, faults)
        for message in translated(catalog):
            for cause in message_faults(message):
                faults.note(path, message.lineno or 1, cause)
        name = getattr(catalog.locale, "display_name", path.stem)
        found.append((name, language_of(path, catalog, faults)))
    faults.refuse_any()
    return [language for _, language in sorted(found, key=lambda pair: pair[0])]


def read_catalog(path: Path, faults: Faults) -> Catalog:
    """Without the entries that can't be read. Babel stops at each, so it is asked again."""
    locale = path.stem.replace("-", "_") if is_well_named(path, faults) else None
    lines = read(path, faults).split("\n")
    while True:
        try:
            return read_po(StringIO("\n".join(lines)), locale, abort_invalid=True)
        except PoFileError as error:
            faults.note(path, error.lineno + 1, str(error).removesuffix(f" on {error.lineno}"))
            if not blank_entry(lines, error.lineno):
                return Catalog()
        except ValueError as error:
            faults.note(path, 1, str(error))
            return Catalog()


def blank_entry(lines: list[str], place: int) -> bool:
    """Empty the lines around this one, as far as the empty ones. Was there anything?"""
    gaps = [-1, *(at for at, line in enumerate(lines) if not line.strip()), len(lines)]
    first, end = max(at for at in gaps if at <= place) + 1, min(at for at in gaps if at >= place)
    lines[first:end] = [""] * (end - first)
    return end > first


def is_well_named(path: Path, faults: Faults) -> bool:
    if not CODE.fullmatch(path.stem):
        faults.note(path, 1, "name it by a code other than en, as de.po or pt_BR.po")
    return bool(CODE.fullmatch(path.stem))


def as_list(texts: str | Iterable[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [])


def translated(catalog: Catalog) -> list[Message]:
    """A fuzzy one is a guess that waits for its translator."""
    return [it for it in catalog if it.id and not it.fuzzy and any(as_list(it.string))]


def message_faults(message: Message) -> Iterator[str]:
    """One form of a plural may leave a value out, as in "a pair", if another has it."""
    forms = as_list(message.string)
    wanted = set(PLACEHOLDER.findall("".join(as_list(message.id))))
    used = set(PLACEHOLDER.findall("\n".join(forms)))
    for wrong in sorted(used - wanted):
        yield f"the translation has {wrong}, which is no placeholder of the English"
    for missing in sorted(wanted - used):
        yield f"the translation lacks the placeholder {missing}"
    if "" in forms:
        yield f"the translation needs all {len(forms)} forms of its plural"


def language_of(path: Path, catalog: Catalog, faults: Faults) -> Language:
    try:
        forms = list(map(gettext.c2py(catalog.plural_expr), range(COUNTS)))
    except (ValueError, ZeroDivisionError) as error:
        faults.note(path, 1, f"the rule in Plural-Forms can't be read: {error}")
        forms = []
    if not all(0 <= form < catalog.num_plurals for form in forms):
        faults.note(path, 1, "the rule in Plural-Forms gives more forms than nplurals")
    texts = {(it.context, as_list(it.id)[0]): as_list(it.string) for it in translated(catalog)}
    return Language(path.stem.replace("_", "-"), "".join(map(str, forms)), texts)


def bring_up_to_date(path: Path, words: list[Word]) -> int:
    """Make the file if need be. Returns how many of the words still wait for a translator."""
    faults = Faults()
    is_well_named(path, faults)
    known = read_catalog(path, faults) if path.exists() else None
    faults.refuse_any()
    template = Catalog(creation_date=NO_DATE)
    for word in words:
        forms = word.forms()
        advice = [word.advice] if word.advice else []
        template.add(forms if forms[1:] else forms[0], context=word.context, auto_comments=advice)
    catalog = new_catalog(path.stem) if known is None else known
    catalog.update(template, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True)
    return len(words) - len(translated(catalog))


def new_catalog(code: str) -> Catalog:
    return Catalog(
        code.replace("-", "_"),
        header_comment="# Parlour's texts. docs/translating.md says how to fill them in.",
        project="Parlour",
        version="",
        msgid_bugs_address=" ",
        creation_date=NO_DATE,
        revision_date=NO_DATE,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )
