"""The keys of a rules step."""

import re
from itertools import chain
from math import prod
from typing import Literal

from msgspec import field

from normwer.base.convert import Options
from normwer.base.document import Blank, error_at
from normwer.normalizers.engine.mentions import EntityClass

MAX_VARIANTS = 64


class Case(Options, omit_defaults=True):
    """One way to say a value. The first case that matches gives the default, and all give readings."""

    say: list[str]
    match: str | None = None
    # No later case applies.
    only: bool = False


class Condition(Options, omit_defaults=True):
    """Templates that apply if each group in `when`, taken whole, fits its pattern. "" is an absent group."""

    say: list[str]
    when: dict[str, str] = {}
    # No later entry applies.
    only: bool = False


class EntityCase(Options, omit_defaults=True):
    """The class of the matches that fit `when`, which is as in a `Condition`."""

    entity: EntityClass
    when: dict[str, str] = {}


class EntityWords(Options, omit_defaults=True):
    """Words that no rule reads with an entity, but that belong to it: the "dollars" of "15 dollars"."""

    # Templates, in which {name} is all that a table says.
    words: list[str]
    # The class that the entity has with them.
    entity: EntityClass
    name: str = ""
    # The classes that they may follow, and those that they may precede.
    after: list[EntityClass] = []
    before: list[EntityClass] = []
    # A pattern for the entity's figure that is next to them, as it is written.
    match: str | None = None

    def __post_init__(self) -> None:
        if not (self.after or self.before):
            raise ValueError("say which classes these words come after or before")


class Rule(Options, omit_defaults=True):
    name: str = ""
    # What it matches: whole words or phrases in any case, or else a pattern.
    words: list[str] = []
    match: str | None = None
    # Its context. Each entry is words, tables and classes in a row, and any one entry will do.
    preceded_by: list[str] | None = None
    not_preceded_by: list[str] | None = None
    followed_by: list[str] | None = None
    not_followed_by: list[str] | None = None
    # What it gives: whole words with readings, or else text in the place of the match.
    say: str | list[str | Condition] | None = None
    write: str | None = None
    # Written forms of one kind match each other by their readings. The default is the name.
    kind: str = ""
    # False where the match is already spoken words.
    written: bool = True
    # True where the readings differ in meaning, so that no other written form may match by them.
    ambiguous: bool = False
    # True where later steps must give the match no other readings.
    final: bool = False
    # The kinds of written form that it must not match within, even where the words are equal.
    unlike: list[str] = []
    # A pattern for the matches that may be a code or part of one. Codes are compared digit by digit.
    code: str | None = None
    # The class of what it reads, for the metric `entities`. Of a list, the first entry that fits counts.
    entity: EntityClass | list[EntityClass | EntityCase] | None = None
    # A text that the rule matches. After " -> ", what the profile makes of it.
    example: str = ""

    def __post_init__(self) -> None:
        if bool(self.words) == (self.match is not None):
            raise ValueError("a rule needs either words or a pattern to match")
        if (self.say is None) == (self.write is None):
            raise ValueError("a rule needs either say or write")
        if isinstance(self.say, Blank) or isinstance(self.write, Blank):
            raise ValueError('say or write has no value; write "" if you mean nothing')
        if self.entity and self.say in (None, []):
            raise error_at(self.entity, 'a rule with an entity needs say; "{0}" says the match as it is')
        if [] in self.contexts:
            raise ValueError("a context has no entry; list one, or leave its key out")
        for entry in chain(self.words, *filter(None, self.contexts)):
            if re.search(r"\\\w|\(.*\|.*\)", entry):
                raise error_at(entry, f"{entry!r} would be taken word for word; name a pattern in `parts`")
        if re.search(" (=>|→) ", self.example):
            raise error_at(self.example, "write an example as TEXT -> RESULT")

    @property
    def label(self) -> str:
        return self.name or self.source

    @property
    def source(self) -> str:
        return self.words[0] if self.match is None else self.match

    @property
    def contexts(self) -> list[list[str] | None]:
        return [self.preceded_by, self.not_preceded_by, self.followed_by, self.not_followed_by]


class Source(Options, omit_defaults=True):
    """A library that says numbers, with its code for the language."""

    cldr: str = ""
    num2words: str = ""
    # The keywords that num2words takes for this language, each with its values: {case: [genitive, dative]}.
    variants: dict[str, list[str]] = {}
    # Leave out a kind of number that the library gets wrong.
    gives: list[Literal["cardinal", "ordinal", "year"]] = field(
        default_factory=lambda: ["cardinal", "ordinal", "year"]
    )

    def __post_init__(self) -> None:
        if bool(self.cldr) == bool(self.num2words):
            raise ValueError("a source names either cldr or num2words")
        if prod(map(len, self.variants.values())) > MAX_VARIANTS:
            raise ValueError(f"a source may have at most {MAX_VARIANTS} variants")


class RulesOptions(Options, omit_defaults=True):
    rules: list[Rule]
    ignore_case: bool = False
    # Each rule gets what the rule before it wrote, doubled spaces and all.
    in_turn: bool = False
    # `touching` is for scripts without spaces: no space may stand before a context, and words have no edges.
    context: Literal["spaced", "touching"] = "spaced"
    parts: dict[str, str] = {}
    forms: dict[str, list[Case]] = {}
    # In a table that is a list, each word says itself.
    tables: dict[str, dict[str, str | list[str]] | list[str]] = {}
    nouns: dict[str, dict[str, str | list[str]]] = {}
    # The library that works out the plural of a noun that gives none.
    plurals: Literal["inflect"] | None = None
    # The code that num2words or CLDR uses, and replacements in the words that they give.
    language: str | None = None
    tidy: dict[str, str] = {}
    # For the forms that give every spelling of a number.
    sources: list[Source] = []
    entity_words: list[EntityWords] = []
