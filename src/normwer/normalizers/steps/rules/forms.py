"""Says a matched value, by a step's forms and tables: its default reading, or all its readings."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import product
from math import prod

from normwer.base.document import error_at, placed_like
from normwer.base.errors import unknown_name
from normwer.normalizers.engine.patterns import Match, Pattern
from normwer.normalizers.steps.rules.numerals import (
    CLDR_PREFIX,
    MAX_DIGITS,
    NUM2WORDS_FORMS,
    roman_value,
    speller,
)
from normwer.normalizers.steps.rules.options import Case, RulesOptions
from normwer.normalizers.steps.rules.spellings import SOURCE_FORMS, Spellings
from normwer.normalizers.steps.rules.templates import Slot, Template, parse_slot, parse_template, slots

MAX_READINGS = 256

Words = dict[str, list[str]]
Form = Callable[[str, bool], list[str]]
"""From a value to its readings: all of them, or only the default."""

_ENDING = re.compile(r"\((\w*)\)")
_EACH = "each."
# Enough for every group of three digits, with its default and with all its readings.
_REMEMBERED = 2_500
_MOST_MIXED_DIGIT_NAMES = 16


class Forms:
    def __init__(self, options: RulesOptions) -> None:
        self.options = options
        self._uses_inflect = False
        self.tables = {name: _word_table(words) for name, words in options.tables.items()}
        for name, nouns in options.nouns.items():
            both = {key: list(map(self._numbers, said)) for key, said in _word_table(nouns).items()}
            for table, order in ((name, -1), (f"{name}.one", 1)):
                self.tables[table] = {
                    key: list(dict.fromkeys(form for pair in pairs for form in pair[::order]))
                    for key, pairs in both.items()
                }
        self._form = cache(lambda name: lru_cache(_REMEMBERED)(self._build(name)))

    def _numbers(self, noun: str) -> tuple[str, str]:
        """The singular and plural of `foot/feet` or `mile(s) per hour`."""
        if "/" in noun:
            one, _, many = noun.partition("/")
            return one, many
        if "(" in noun or not (self.options.plurals and noun.strip()):
            return _ENDING.sub("", noun), _ENDING.sub(r"\1", noun)
        import inflect

        self._uses_inflect = True
        return noun, inflect.engine().plural_noun(noun)

    def pattern(self, source: str) -> Pattern:
        return Pattern(source, self.options.parts, self.tables)

    def say(self, templates: Iterable[Template], match: Match | str, every: bool) -> list[str]:
        """A template with a slot that has nothing to say is left out."""
        said: list[str] = []
        for template in templates:
            choices = []
            for part in template:
                if isinstance(part, str):
                    choices.append([part])
                elif found := (
                    self.fill(part, match, every) if isinstance(part, Slot) else self.say(part, match, every)
                ):
                    choices.append(found)
                else:
                    break
            else:
                if not every:
                    return ["".join([choice[0] for choice in choices])]
                said += _combinations(choices)
        return said

    def fill(self, slot: Slot, match: Match | str, every: bool) -> list[str]:
        value = match if isinstance(match, str) else match[slot.group]
        if not value:
            return [""]
        values = [value]
        for name in slot.forms:
            form = self._form(name)
            values = [said for value in values for said in form(value, every)]
        return values

    def _build(self, name: str) -> Form:
        if name in self.options.forms:
            return partial(self._by_cases, [_ParsedCase(case, self) for case in self.options.forms[name]])
        if name in self.tables:
            table = self.tables[name]
            folded = {key.lower(): said for key, said in reversed(table.items())}
            return lambda value, every: (table.get(value) or folded.get(value.lower(), []))[
                : None if every else 1
            ]
        if name.startswith(_EACH):
            return partial(_by_character, self._form(placed_like(name, name.removeprefix(_EACH))))
        if name == "roman":
            return lambda value, every: roman_value(value)
        if name in SOURCE_FORMS:
            if not self.options.sources:
                raise error_at(name, f"form {name!r} needs the step's sources")
            return Spellings(self.options.sources, name, self._tidy)
        if name in NUM2WORDS_FORMS or name.startswith(CLDR_PREFIX):
            if self.options.language is None:
                raise error_at(name, f"form {name!r} needs the step's language")
            spell = lru_cache(maxsize=_REMEMBERED)(speller(self.options.language, name))
            return lambda value, every: [self._tidy(words) for words in spell(value)]
        known = [*self.options.forms, *self.tables, *NUM2WORDS_FORMS, *SOURCE_FORMS, "roman"]
        raise error_at(name, unknown_name("form", name, known))

    def libraries(self, names: Iterable[str]) -> Iterator[str]:
        """Those that the forms of these names call."""
        for name in set(names) - {*self.options.forms, *self.tables}:
            if name in SOURCE_FORMS:
                yield from ["unicode-rbnf" if each.cldr else "num2words" for each in self.options.sources]
            elif name in NUM2WORDS_FORMS:
                yield "num2words"
            elif name.startswith(CLDR_PREFIX):
                yield "unicode-rbnf"
        if self._uses_inflect:
            yield "inflect"

    def _tidy(self, words: str) -> str:
        for old, new in self.options.tidy.items():
            words = words.replace(old, new)
        return words

    def _by_cases(self, cases: list["_ParsedCase"], value: str, every: bool) -> list[str]:
        said: list[str] = []
        for case in cases:
            if match := case.pattern.match_whole(value) if case.pattern else value:
                said += self.say(case.templates, match, every)
                if said and (case.only or not every):
                    break
        return list(dict.fromkeys(said))[:MAX_READINGS]

    def validate(
        self, pattern: Pattern | None, templates: Iterable[str], conditions: Iterable[str] = ()
    ) -> None:
        """Every slot must name a group of the pattern, and forms that exist."""
        compiled = pattern and pattern.compiled
        groups = [*range(compiled.groups + 1), *compiled.groupindex] if compiled else [0]
        used = [(source, slot) for source in templates for slot in slots([parse_template(source)])]
        for source, slot in [*used, *((source, parse_slot(source, source)) for source in conditions)]:
            if slot.group not in groups:
                raise error_at(source, unknown_name("group", str(slot.group), map(str, groups)))
            for name in slot.forms:
                self._form(name)


class _ParsedCase:
    def __init__(self, case: Case, forms: Forms) -> None:
        self.pattern = None if case.match is None else forms.pattern(case.match)
        self.templates = list(map(parse_template, case.say))
        self.only = case.only


def _word_table(entries: Mapping[str, str | list[str]] | list[str]) -> Words:
    if isinstance(entries, list):
        return {str(word): [str(word)] for word in entries}
    return {
        str(key): [str(said)] if isinstance(said, str) else list(map(str, said))
        for key, said in entries.items()
    }


def _combinations(choices: list[list[str]]) -> list[str]:
    """Every way to pick one from each list. Where they are too many, the last of the longest lists go."""
    while prod(map(len, choices)) > MAX_READINGS:
        longest = max(range(len(choices)), key=lambda index: len(choices[index]))
        choices[longest] = choices[longest][: len(choices[longest]) * 3 // 4]
    return list(map("".join, product(*choices)))


def _by_character(form: Form, value: str, every: bool) -> list[str]:
    """A speaker mostly keeps to one name for a digit, so unmixed readings come first."""
    names = [form(str(int(c)) if c.isdecimal() else c, every) for c in value]
    choices = [said for said in names if said]
    columns = range(max(map(len, choices), default=1) if every else 1)
    said = [" ".join([choice[min(column, len(choice) - 1)] for choice in choices]) for column in columns]
    if every and len(choices) <= MAX_DIGITS and prod(map(len, choices)) <= _MOST_MIXED_DIGIT_NAMES:
        said += map(" ".join, product(*choices))
    return list(dict.fromkeys(said))
