"""Checks, as a rule file states them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, ValidationError, WrapValidator

from ave.settings import AnyCase, Keys, Many, Number, Settings

ACCEPT, REJECT, LEARN = "accept", "reject", "learn"
GROUP = "check"
PHRASE_KEYS = ("hypothesis_has", "text_has")
Wording = Literal["question", "answer", "text", "sentence", "hypothesis"]
REGEX_KEYS = get_args(Wording)
Fades = dict[Wording, Annotated[int, Field(ge=1)]]
Finding = Annotated[Literal["supported", "contradicted", "unsupported"], AnyCase]


def _one_message(value: Any, validate: Any) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise ValueError("it must be accept, reject, learn, or log-odds from -50 to 50") from None


def _upper(value: Any) -> Any:
    return value.upper() if isinstance(value, str) else value


class Condition(Settings):
    """A condition holds if every key that it gives does. Regexes ignore case, and a named group
    stands for the same words throughout a check."""

    question: str | None = None
    """A regex that is found in the question."""
    answer: str | None = None
    """A regex that is found in the answer."""
    text: str | None = None
    """A regex that is found in the text, in any of its passages."""
    sentence: str | None = None
    """A regex that is found in the best supporting sentence."""
    hypothesis: str | None = None
    """A regex that is found in the hypothesis, which for a long answer is one claim."""
    feature: str | None = None
    """A feature, or any one of a group, that is within the bounds; with none, above 0."""
    above: Number | None = None
    """The feature is above this value."""
    below: Number | None = None
    """The feature is below this value."""
    pattern: Many[str] = ()
    """One of these patterns made the hypothesis."""
    kind: Many[str] = ()
    """The question asks for one of these kinds."""
    answer_kind: Many[str] = ()
    """The answer is of one of these kinds."""
    statement: bool | None = None
    """What is judged is a whole statement (`true`), or a phrase (`false`).
    One that `wraps` a phrase is both."""
    wraps: bool | None = None
    """The statement only repeats the question around a phrase."""
    says: Many[Annotated[Literal["yes", "no"], AnyCase]] = ()
    """The claim is this answer to a question that asks for yes or no."""
    own_rule: bool | None = None
    """The hypothesis is proved by way of an inference or a synonym that you wrote."""
    hypothesis_has: str | None = None
    """A phrase, written as for an inference, that the hypothesis has and does not deny."""
    text_has: str | None = None
    """The same for the text. X, Y, Z and W mean the same throughout a check."""
    any: Many["Condition"] = ()
    """At least one of these conditions holds."""


class CheckExample(Settings):
    """A pair on which `ave test` tries the check."""

    question: str
    """The question."""
    answer: str
    """An answer to it."""
    text: str
    """The supporting text."""
    label: Annotated[Literal["VALIDATED", "REJECTED"] | None, BeforeValidator(_upper)] = None
    """The verdict that must result."""
    fires: bool | None = None
    """Whether the check must fire. Unless it is set, it must where the label goes its way."""


class Check(Settings):
    """A rule that acts at once, with no training, under the `combined` method."""

    id: str
    """The check's name. With an inherited id it takes that check's place."""
    when: Many[Condition] = Field(min_length=1)
    """Conditions that must all hold."""
    unless: Many[Condition] = ()
    """Conditions of which none may hold."""
    then: Annotated[
        Annotated[Literal["accept", "reject", "learn"], AnyCase]
        | Annotated[Number, Field(ge=-50, le=50)],
        WrapValidator(_one_message),
    ]
    """A verdict; log-odds to add; or `learn`, which makes a feature for `ave train` to weigh."""
    finding: Finding | None = None
    """What it finds. `contradicted` is for what the text says otherwise, and rejects a whole reply.
    With `learn` it says which way the check speaks."""
    doubts: bool = False
    """With `true`, a verdict on which it fires is not sure, and its reason adds the check's."""
    fades: Fades | None = None
    """For the `answer`, `sentence` and so on, the number of words at which the log-odds count
    half. They count nearly in full at half as many words, and a ninth at twice as many.
    With `learn` it takes the place of what training found about length."""
    say: str | None = None
    """The reason. It may quote {answer}, what its features give, a regex's match as {words},
    and the {X} of a phrase."""
    examples: Many[CheckExample] = ()
    """Tests for `ave test`."""
    enabled: bool = True
    """`false` switches the check off."""

    @property
    def feature_name(self) -> str:
        return f"{GROUP}.{self.id}"

    @property
    def direction(self) -> int:
        """1 if it speaks for an answer, -1 if against, and 0 if training is to say."""
        if self.then == LEARN:
            return 0 if not self.finding else 1 if self.finding == "supported" else -1
        if isinstance(self.then, str):
            return 1 if self.then == ACCEPT else -1
        return (self.then > 0) - (self.then < 0)

    def conditions(self) -> Iterator[tuple[Keys, Condition]]:
        yield from nested(self.when, ("when",))
        yield from nested(self.unless, ("unless",))


class ModelLabels(Settings):
    """When neural models are so sure that `ave suggest` may take their word for a label."""

    right: Many[Condition] = ()
    """Conditions that must all hold for a claim to count as right."""
    wrong: Many[Condition] = ()
    """Conditions that must all hold for a claim to count as wrong."""


def nested(conditions: Iterable[Condition], keys: Keys = ()) -> Iterator[tuple[Keys, Condition]]:
    """The conditions and all those inside them, with the keys that lead to each."""
    for place, condition in enumerate(conditions):
        yield (*keys, place), condition
        yield from nested(condition.any, (*keys, place, "any"))
