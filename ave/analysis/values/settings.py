"""How a language writes values."""

from typing import Annotated, Literal

from pydantic import Field

from ave.settings import Many, Number, Settings, Share

Words = Many[Annotated[str, Field(min_length=1)]]
Positive = Annotated[Number, Field(gt=0)]


class NumberWords(Settings):
    """Numbers. Words match in any case, with or without accents."""

    decimal_mark: Literal[".", ","] | None = None
    """The mark before decimals. Without one, *1.200* has two readings."""
    group_marks: Words = ()
    """Marks that may stand between thousands."""
    cardinals: dict[str, Number] = Field(default_factory=dict)
    """Number words that add up: *twenty*, *three*."""
    scales: dict[str, Positive] = Field(default_factory=dict)
    """Number words that multiply: *hundred*, *million*, *dozen*."""
    scale_symbols: dict[str, Positive] = Field(default_factory=dict)
    """Scales that only follow digits, in this very case: *5k*, *5bn*."""
    ordinals: dict[str, Positive] = Field(default_factory=dict)
    """Ordinal words: *third*."""
    ordinal_marks: Words = ()
    """What makes digits an ordinal: *th*, *º*."""
    fractions: dict[str, Positive] = Field(default_factory=dict)
    """Words for a part, with how many of them make a whole: *quarter* is 4."""
    endings: Words = ()
    """Endings that a scale, an ordinal or a fraction may take."""
    numerals: dict[str, Positive] = Field(default_factory=dict)
    """The letters of Roman numerals."""
    articles: Words = ()
    """Words that mean 1 before a scale, a fraction, a unit or the thing asked about."""
    joiners: Words = ()
    """Words inside a number: two hundred *and* five."""
    compounds: bool = False
    """Whether number words are written as one, as in *dreiundzwanzig*."""
    point: Words = ()
    """Words for the decimal mark."""
    minus: Words = ()
    """Signs and words before a negative number."""
    below_zero: Words = ()
    """Words after a negative quantity."""
    powers_of_ten: Words = ()
    """What stands between a number and its exponent: *×10^*."""


class Unit(Settings):
    """A unit or a currency. A word or symbol may stand under several."""

    equals: str | None = None
    """Its size in another unit, such as `1609.344 m`. Without one it converts to no other."""
    zero: Number = 0
    """Where its scale starts, in the unit that it `equals`."""
    symbols: Words = ()
    """Its symbols, in this very case."""
    metric: bool = False
    """Whether it takes the `prefixes`."""
    leads: bool = False
    """Whether it may stand before the number, as a currency does."""


class Prefix(Settings):
    """A metric prefix."""

    times: Positive
    """What it multiplies a unit by."""
    symbols: Words = ()
    """Its symbols."""
    words: Words = ()
    """Its spellings."""


class UnitWords(Settings):
    """Units and currencies."""

    known: dict[str, Unit] = Field(default_factory=dict)
    """The units, by a name of your choice."""
    currencies: Words = ()
    """Locales, such as `en`, whose codes, signs and names of all currencies are read too."""
    prefixes: dict[str, Prefix] = Field(default_factory=dict)
    """The metric prefixes."""
    words: dict[str, Words] = Field(default_factory=dict)
    """The language's words for each unit that is `known`."""
    endings: Words = ()
    """Endings that those words may take."""
    square: Words = ()
    """Words before or after a unit that square it."""
    cubic: Words = ()
    """Words before or after a unit that cube it."""
    per: Words = ()
    """Words that divide one unit by another, as a slash does."""
    links: Words = ()
    """Words that may stand between a number and its unit: half *an* hour."""
    changes: Words = ()
    """Words before a difference, which converts without a scale's zero: rose *by* 2 °C."""


class Format(Settings):
    """Ways to write a date or a time."""

    forms: Words
    """Words, marks and slots, such as `{day} [of] {month}`. `[a|b]` may be left out."""
    minutes: int | None = None
    """Minutes to add to the time: 30 for *half past {hour}*."""
    months: Annotated[int, Field(ge=1, le=12)] = 1
    """How many months a `{part}` of the year lasts: 3 for *Q{part}*."""


class DateWords(Settings):
    """Dates and times."""

    months: dict[str, Annotated[int, Field(ge=1, le=12)]] = Field(default_factory=dict)
    """The months' names and abbreviations, with their numbers."""
    weekdays: dict[str, Annotated[int, Field(ge=1, le=7)]] = Field(default_factory=dict)
    """The days of the week, with Monday as 1."""
    decades: dict[str, Annotated[int, Field(ge=0)]] = Field(default_factory=dict)
    """Words for decades, with their first years."""
    formats: dict[str, Format] = Field(default_factory=dict)
    """The formats, by a name of your choice. The longest that fits is read."""
    years: tuple[int, int] = (1000, 2100)
    """Between these, a bare number may be a year."""
    era: Words = ()
    """Words beside a year of our era: *AD*."""
    before_era: Words = ()
    """Words after a year before it: *BC*."""
    morning: Words = ()
    """Words after a time before noon."""
    afternoon: Words = ()
    """Words after a time past noon."""
    night: Words = ()
    """Words after a time between six in the evening and six in the morning."""


class Bounds(Settings):
    """Words that make a value a limit, or rough. Those that follow it open with `…`."""

    about: Words = ()
    """It is near this."""
    over: Words = ()
    """It is more."""
    under: Words = ()
    """It is less."""
    at_least: Words = ()
    """It is this or more."""
    at_most: Words = ()
    """It is this or less."""
    after: Words = ()
    """It is later. These count only with a date or a time."""
    before: Words = ()
    """It is earlier. These count only with a date or a time."""


class CodeShape(Settings):
    """A kind of identifier. Two are the same if their groups of digits and letters are."""

    regex: str
    """A regex, in this very case. If it has a group `keep`, only that is compared."""
    any_spacing: bool = False
    """Whether it may be grouped in any way, as a phone number may."""


class Tolerance(Settings):
    """How far a value may be from the text's, as a share of it, and still be compatible."""

    rounded: Share = 0.03
    """Where it is the text's value rounded: *1.2 million* for *1,234,567*."""
    about: Share = 0.1
    """Where it is rounded and has a word of `bounds.about`."""
    converted: Share = 0.01
    """Where its unit does not convert evenly: *100 miles* for *160 km*."""


class ValueWords(Settings):
    """How the language writes values."""

    numbers: NumberWords = Field(default_factory=NumberWords)
    units: UnitWords = Field(default_factory=UnitWords)
    dates: DateWords = Field(default_factory=DateWords)
    bounds: Bounds = Field(default_factory=Bounds)
    codes: dict[str, CodeShape] = Field(default_factory=dict)
    """Identifiers, by a name of your choice."""
    labels: Words = ()
    """Words beside which, as after a name, a number is an identifier: *version*, *PIN*."""
    dashes: Words = ()
    """Marks that join the ends of a range, or the words of a number."""
    ranges: Words = ()
    """Ways to write a range in words, with `…` for each end: `between … and …`."""
    doubtful: Words = ()
    """Words that are often no value when alone, such as *second* and *may*."""
    tolerance: Tolerance = Field(default_factory=Tolerance)
