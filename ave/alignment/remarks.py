"""Entries for words and values that are broken, or that can have no effect."""

from collections.abc import Iterator
from itertools import combinations

from ave.analysis.records import fold, normalised
from ave.analysis.values.dates import slots_in
from ave.analysis.values.ranges import END
from ave.analysis.values.slots import SLOTS
from ave.analysis.values.tokens import pieces
from ave.analysis.values.units import UnitError, Units
from ave.errors import did_you_mean
from ave.evidence.source import Remark
from ave.language.knowledge import Knowledge
from ave.language.value_settings import ValuesSettings
from ave.language.word_settings import SETS, members_of
from ave.settings import Keys


def remarks_on(settings: ValuesSettings) -> Iterator[Remark]:
    if not settings.enabled and settings.model_fields_set - {"enabled"}:
        yield Remark(("values",), "these values are not read: set values.enabled to true")
    yield from _faults(settings)
    yield from _phrases_for_words(settings)


def _faults(settings: ValuesSettings) -> Iterator[Remark]:
    units = settings.units
    from babel.localedata import exists

    for locale in (each for each in units.currencies if not exists(each)):
        message = f'there is no locale "{locale}"; write a code such as en or pt_BR'
        yield Remark(("values", "units", "currencies"), message, True)
    try:
        Units(units.model_copy(update={"currencies": ()}))
    except UnitError as error:
        yield Remark(("values", "units", "known", error.unit, "equals"), str(error), True)
    for name in (name for name in units.words if name not in units.known):
        message = f'there is no unit "{name}"; {did_you_mean(name, units.known)}'
        yield Remark(("values", "units", "words", name), message, True)
    for name, each in settings.dates.formats.items():
        for slot in (slot for form in each.forms for slot in slots_in(form) if slot not in SLOTS):
            message = f"there is no slot {{{slot}}}; {did_you_mean(slot, SLOTS, '{{{}}}')}"
            yield Remark(("values", "dates", "formats", name, "forms"), message, True)
    for at, form in enumerate(settings.ranges):
        if form.replace("...", END).count(END) != 2:
            message = f'write the range "{form}" with {END} for each of its two ends'
            yield Remark(("values", "ranges", at), message, True)


def _phrases_for_words(settings: ValuesSettings) -> Iterator[Remark]:
    """These lists are looked up one word at a time."""
    numbers, names = settings.numbers, settings.names
    lists: dict[Keys, list[str]] = {
        (key,): list(getattr(settings, key))
        for key in ("doubtful", "conjunctions", "fillers", "labels")
    }
    lists["units", "changes"] = list(settings.units.changes)
    for key in ("articles", "joiners"):
        lists["numbers", key] = list(getattr(numbers, key))
    for key in ("links", "titles", "generics", "distinguishing"):
        lists["names", key] = list(getattr(names, key))
    for keys, words in lists.items():
        for word in (word for word in words if len(pieces(word)) > 1):
            yield Remark(("values", *keys), f'"{word}" is never found: list single words, no marks')


def dead_relatives(known: Knowledge) -> Iterator[Remark]:
    thesaurus = known.thesaurus
    for row in thesaurus.table.dead_rows() if thesaurus.table else ():
        yield Remark(("words", "thesaurus"), row)
    if known.sets.related and not known.settings.matching.synonym:
        yield Remark(("words", "related"), "no synonym counts while matching.synonym is 0")
    for key in SETS:
        for at, group in enumerate(getattr(known.sets, key)):
            words = list(dict.fromkeys(fold(normalised(word)) for word in members_of(group)))
            if len(words) < 2:
                yield Remark(("words", key, at), "a set needs two words, with a comma between")
            for one, other in combinations(words, 2) if key == "related" else ():
                if other in thesaurus.relatives(one).antonyms:
                    message = f'"{one}" and "{other}" are also antonyms, so they never match'
                    yield Remark(("words", key, at), message)
