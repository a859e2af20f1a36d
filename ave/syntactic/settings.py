from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ave.analysis.records import Word
from ave.analysis.word_class import Membership, WordClass, member_of
from ave.settings import AnyCase, FilePath, Many, Number, Settings, Version, Weight

SIMILARITY = "syntactic_similarity"


class SyntacticSettings(Settings):
    """The syntactic module."""

    weights: FilePath | None = None
    """The weight table: a path, or a bundled name such as `ud`. Without one the module is off."""
    mu: Number = Field(ge=0.5, le=10)
    """μ: a word counts this many times less with each level below the root."""
    root_label: str
    """The relation of a sentence's root. A weight table that shares only this with the parser is
    refused."""
    drop: WordClass = ()
    """The node filter: words to drop, besides those that have no category in the table."""
    match_by: Annotated[Literal["lemma", "stem", "token"], AnyCase] = "lemma"
    """What two nodes must share to match."""
    enabled: bool = True
    """`false` switches the module off. That needs no retraining."""


class Category(Settings):
    """A grammatical category. A word takes the first that fits it."""

    weight: Weight
    """γ, the category's weight."""
    words: WordClass = Field(min_length=1)
    """The words that fall in it."""


class Relation(Settings):
    """A grammatical relation."""

    weight: Weight
    """σ, the relation's weight."""
    labels: Many[str] = Field(min_length=1)
    """The parser's labels that fall in it."""


class WeightTable(Settings):
    """How much each kind of word counts in the syntactic similarity."""

    version: Version = 1
    """The format of this file."""
    for_any_parser: bool = False
    """Whether it lists the labels of many parsers, so that those which one lacks get no note."""
    categories: dict[str, Category] = Field(min_length=1)
    """The categories, by name. A word that has none is dropped from the tree."""
    relations: dict[str, Relation] = Field(default_factory=dict)
    """The relations, by name."""
    other_relations: Weight
    """σ for every relation not listed."""

    def category_of(self, word: Word) -> str | None:
        for name, belongs in self._memberships:
            if belongs(word):
                return name
        return None

    def relation_weight(self, word: Word) -> float:
        return self._relation_weights.get(word.relation, self.other_relations)

    @cached_property
    def _memberships(self) -> list[tuple[str, Membership]]:
        return [(name, member_of(category.words)) for name, category in self.categories.items()]

    @cached_property
    def _relation_weights(self) -> dict[str, float]:
        relations = reversed(self.relations.values())
        return {label: relation.weight for relation in relations for label in relation.labels}
