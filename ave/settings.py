"""The building blocks of every stage's settings."""

import hashlib
import json
import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

Keys = tuple[str | int, ...]
"""The way to a value in a YAML file."""

_Item = TypeVar("_Item")
# "1,000" is left out: it may be one or a thousand.
_DECIMAL_COMMA = re.compile(r"-?(?:0,\d+|\d+,(?:\d{1,2}|\d{4,}))")


def decimal_point(value: Any) -> Any:
    if isinstance(value, str) and _DECIMAL_COMMA.fullmatch(value):
        return value.replace(",", ".")
    return value


def folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


class _AlsoSingle:
    """Tells editors that one item may stand for a list of one."""

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> Any:
        schema = handler(core_schema)
        return {"anyOf": [schema, schema["items"]]}


Many = Annotated[tuple[_Item, ...], BeforeValidator(_as_list), _AlsoSingle()]
Number = Annotated[float, BeforeValidator(decimal_point)]
Weight = Annotated[float, Field(ge=0, le=1000), BeforeValidator(decimal_point)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(decimal_point)]
AnyCase = BeforeValidator(folded)
FORMAT = 4
"""The version of the three kinds of YAML file that this release writes."""
Version = Annotated[int, Field(ge=1, le=FORMAT)]
FilePath = Annotated[str, Field(min_length=1)]


class Settings(BaseModel):
    """A section of a YAML file. The docstring under a key is its entry in the manual."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
        protected_namespaces=(),  # pydantic 2.9 warns of a key that starts with model_.
    )


class Rule(Settings):
    """An entry that another file can switch off by its name."""

    enabled: bool = True
    """`false` switches the rule off."""


def _those_enabled(rules: dict[str, Any]) -> dict[str, Any]:
    return {name: rule for name, rule in rules.items() if rule.enabled}


Named = Annotated[dict[str, _Item], AfterValidator(_those_enabled)]
"""Rules by name, without those that are switched off."""


class Limits(Settings):
    """Sizes and times past which input is refused."""

    text: int = Field(1_000_000, ge=1, le=10_000_000)
    """The most characters in a supporting text, all of its passages together."""
    question: int = Field(100_000, ge=1, le=10_000_000)
    """The most characters in a question. Of one past 1,000, the sentences that ask are read."""
    answer: int = Field(2_000, ge=1, le=100_000)
    """The most characters in an answer."""
    record: int = Field(20_000_000, ge=100, le=2_000_000_000)
    """The most characters in one row, or one XML question, of a corpus."""
    hypothesis: int = Field(20_000, ge=1, le=1_000_000)
    """The most characters in a hypothesis that a person wrote."""
    regex_seconds: Number = Field(1.0, gt=0, le=3600)
    """The most time for one regex match."""
    xml_entity_characters: int = Field(100_000, ge=0)
    """The most characters that a DOCTYPE's entities may add to one XML question."""
    yaml_nodes: int = Field(200_000, ge=1)
    """The most values in one YAML file, with its aliases expanded."""
    yaml_depth: int = Field(40, ge=1, le=200)
    """The deepest nesting in one YAML file."""


def _stated(settings: Any) -> Any:
    return settings.model_dump(mode="json", exclude_defaults=True)


def spelled(value: Any) -> str:
    """A short setting, as a trained network records it."""
    return ", ".join(value) if isinstance(value, tuple) else str(value).lower()


def fingerprint(*values: Any) -> str:
    """A short hash of settings. Defaults are left out, so that new keys do not change it."""
    serialised = json.dumps(values, default=_stated, ensure_ascii=True)
    return hashlib.sha256(serialised.encode()).hexdigest()[:12]
