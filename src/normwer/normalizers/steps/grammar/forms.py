"""Says a matched value: its default reading, or all its readings."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import product
from math import prod

from normwer.base.document import error_at
from normwer.base.errors import unknown_name
from normwer.normalizers.engine.patterns import Match, Pattern
from normwer.normalizers.steps.grammar import numerals
from normwer.normalizers.steps.grammar.options import Case, GrammarOptions
from normwer.normalizers.steps.grammar.tables import Words, any_key, noun_tables, word_table
from normwer.normalizers.steps.grammar.templates import Slot, Template, parse, slots

MAX_READINGS = 256
MAX_PATTERN = 200_000

Form = Callable[[str, bool], list[str]]
"""From a value to its readings: all of them, or only the default."""

_REFERENCE = re.compile(r"(?<!\\[pPN])(?<!\\)\{([^\W\d][\w.-]*)\}")
_REMEMBERED = 512
_EACH = "each."


class Forms:
    def __init__(self, options: GrammarOptions) -> None:
        self.options = options
        self.tables: dict[str, Words] = {name: word_table(words) for name, words in options.tables.items()}
        for name, nouns in options.nouns.items():
            self.tables[name], self.tables[f"{name}.one"] = noun_tables(nouns, options.language)
        self._forms: dict[str, Form] = {}

    def expand(self, source: str, used: set[str] | None = None, within: tuple[str, ...] = ()) -> str:
        """Write out the `{part}` and `{table}` references of a pattern, noting the tables in `used`."""

        def write(reference: re.Match[str]) -> str:
            name = reference[1]
            if name in within or len(within) > 20:
                raise error_at(source, f"part {name!r} contains itself")
            if name in self.options.parts:
                return f"(?:{self.expand(self.options.parts[name], used, (*within, name))})"
            if name not in self.tables:
                raise error_at(
                    source, unknown_name("part or table", name, [*self.options.parts, *self.tables])
                )
            if used is not None:
                used.add(name)
            return any_key(name, self.tables[name])

        if len(expanded := _REFERENCE.sub(write, source)) > MAX_PATTERN:
            raise error_at(source, f"a pattern may expand to at most {MAX_PATTERN:,} characters")
        return expanded

    def say(self, templates: Iterable[Template], match: Match | str, every: bool) -> list[str]:
        said: list[str] = []
        for template in templates:
            choices = []
            for part in template:
                if isinstance(part, str):
                    choices.append([part])
                elif found := (
                    self._fill(part, match, every) if isinstance(part, Slot) else self.say(part, match, every)
                ):
                    choices.append(found)
                else:
                    break
            else:
                if not every:
                    return ["".join([choice[0] for choice in choices])]
                said += _combinations(choices)
        return said

    def _fill(self, slot: Slot, match: Match | str, every: bool) -> list[str]:
        value = match if isinstance(match, str) else match[slot.group]
        if not value:
            return [""]
        values = [value]
        for name in slot.forms:
            form = self._forms.get(name) or self.form(name)
            values = (
                form(values[0], every) if len(values) == 1 else [s for v in values for s in form(v, every)]
            )
        return values

    def form(self, name: str) -> Form:
        if name not in self._forms:
            self._forms[name] = lru_cache(maxsize=_REMEMBERED)(self._build(name))
        return self._forms[name]

    def _build(self, name: str) -> Form:
        if name in self.options.forms:
            return partial(self._by_cases, [_Case(case, self) for case in self.options.forms[name]])
        if name in self.tables:
            table = self.tables[name]
            folded = {key.lower(): said for key, said in reversed(table.items())}
            return lambda value, every: (table.get(value) or folded.get(value.lower(), []))[
                : None if every else 1
            ]
        if name.startswith(_EACH) and name.removeprefix(_EACH) in self.tables:
            return partial(_by_character, self.tables[name.removeprefix(_EACH)])
        if name == "roman":
            return lambda value, every: numerals.roman_value(value)
        if name in numerals.NUM2WORDS_FORMS or name.startswith(numerals.CLDR_PREFIX):
            if self.options.language is None:
                raise error_at(name, f"form {name!r} needs the step's language")
            spell = lru_cache(maxsize=_REMEMBERED)(numerals.speller(self.options.language, name))
            return lambda value, every: [self._tidy(words) for words in spell(value)]
        known = [*self.options.forms, *self.tables, *numerals.NUM2WORDS_FORMS, "roman"]
        raise error_at(name, unknown_name("form", name, known))

    def _tidy(self, words: str) -> str:
        for old, new in self.options.tidy.items():
            words = words.replace(old, new)
        return words

    def _by_cases(self, cases: list["_Case"], value: str, every: bool) -> list[str]:
        said: list[str] = []
        for case in cases:
            if match := case.pattern.match_whole(value) if case.pattern else value:
                said += self.say(case.templates, match, every)
                if said and (case.only or not every):
                    break
        return list(dict.fromkeys(said))[:MAX_READINGS]

    def validate(self, source: str | None, say: list[str]) -> None:
        groups: set[str | int] = {0}
        if source is not None:
            groups.update(Pattern(self.expand(source), source).compiled.groupindex)
        for template in say:
            for slot in slots(parse(template)):
                if slot.group not in groups:
                    raise error_at(template, unknown_name("group", str(slot.group), map(str, groups)))
                for name in slot.forms:
                    self.form(name)


class _Case:
    def __init__(self, case: Case, forms: Forms) -> None:
        self.pattern = None if case.match is None else Pattern(forms.expand(case.match), case.match)
        self.templates = [parse(template) for template in case.say]
        self.only = case.only


def _combinations(choices: list[list[str]]) -> list[str]:
    """Every way to pick one from each list. Where they are too many, the last of the longest lists go."""
    while prod(map(len, choices)) > MAX_READINGS:
        longest = max(range(len(choices)), key=lambda index: len(choices[index]))
        choices[longest] = choices[longest][: len(choices[longest]) * 3 // 4]
    return list(map("".join, product(*choices)))


def _by_character(table: Words, value: str, every: bool) -> list[str]:
    """A speaker mostly keeps to one name for a digit, so unmixed readings come first."""
    names = [table.get(str(int(c)) if c.isdecimal() else c) for c in value]
    choices = [said for said in names if said]
    columns = range(max(map(len, choices), default=1) if every else 1)
    said = [" ".join([choice[min(column, len(choice) - 1)] for choice in choices]) for column in columns]
    if every and len(choices) <= numerals.MAX_DIGITS and prod(map(len, choices)) <= 16:
        said += map(" ".join, product(*choices))
    return list(dict.fromkeys(said))
