"""The keys of older formats: moved to where they stand now, or dropped with a note."""

from collections.abc import Iterator
from dataclasses import replace

from ave.config.document import Located
from ave.config.list_edits import ADDING, ListEdit, items_of
from ave.errors import Fault

MOVED = {
    "semantic.synonyms": "words.related",
    "semantic.antonyms": "words.opposite",
    "semantic.thesaurus": "words.thesaurus",
    "proof.synonyms": "words.same",
    "proof.distinct": "words.distinct",
    "proof.words.exclusive": "words.exclusive",
    "semantic.special.negation": "polarity.negations",
    "semantic.special.not_negation": "polarity.lifted_by",
    "values.exclusions": "polarity.exclusions",
    "proof.marks": "polarity.marks",
    "proof.governors": "polarity.governors",
    "proof.transparent": "polarity.transparent",
    "semantic.special.pronoun": "reference.pronouns",
    "proof.references": "reference.kinds",
    "proof.salience": "reference.salience",
}
_READS_ALL = "the judge reads the passages whole, or in neural.entailment.windows"
GONE = {
    "neural.sparing": "the judge reads every claim",
    "neural.entailment.reads": "a tuned judge reads the question and the answer as they are",
    "neural.entailment.characters": _READS_ALL,
    "neural.entailment.passage": _READS_ALL,
}


def drop_gone_keys(root: Located) -> Iterator[str]:
    for old, instead in GONE.items():
        *above, name = old.split(".")
        if node := (parent := root.get(*above)) and parent.entries.pop(name, None):
            place = node.key_place or node.place
            yield f"{place.file}:{place.line}: {old} has no effect, since {instead}; remove it"


def move_old_keys(root: Located, faults: list[Fault]) -> None:
    for old, new in MOVED.items():
        *above, name = old.split(".")
        if not (node := (parent := root.get(*above)) and parent.entries.pop(name, None)):
            continue
        section, key = new.split(".")
        entries = root.entries.setdefault(section, replace(node, value={})).entries
        if entries.setdefault(key, node) is not node:
            place = node.key_place or node.place
            faults.append(Fault(place, f"{old} is an old name of {new}", "keep the new one"))
        elif key == "same":
            entries.setdefault("same_only_in_proofs", replace(node, value="true"))


def dropped_by_old_keys(inherited: Located, own: Located) -> Iterator[str]:
    """Under its old name a list still replaces the one that it inherits."""
    for old, new in MOVED.items():
        node, before = own.get(*new.split(".")), inherited.get(*new.split("."))
        if new in ADDING and node and isinstance(node.value, list) and type(node) is not ListEdit:
            kept = node.plain()
            if lost := [each for each in items_of(before) if each.plain() not in kept]:
                place, first = node.key_place or node.place, lost[0].place
                yield (
                    f"{place.file}:{place.line}: {old} drops {len(lost)} inherited entries, from "
                    f"{first.file}:{first.line} on; to keep them, write {new} instead"
                )
