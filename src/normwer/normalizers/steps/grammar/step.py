"""Finds written forms by a grammar's rules, and gives each its readings."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from normwer.base.document import error_at
from normwer.normalizers.engine.patterns import Match, Pattern, leftmost_matches
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import find_words, fold, words_in
from normwer.normalizers.steps.grammar import numerals
from normwer.normalizers.steps.grammar.forms import MAX_READINGS, Forms
from normwer.normalizers.steps.grammar.options import GrammarOptions, Rule
from normwer.normalizers.steps.grammar.tables import needs_inflect, word_table
from normwer.normalizers.steps.grammar.templates import Template, parse

_LONGEST_NUMBER = 1_000
_DIGIT_RUN = re.compile(rf"(?<![\d,])[\d,]{{{_LONGEST_NUMBER + 1},}}")
# A part ends at a comma where it can, best at one that starts a new number. None is short enough for a name.
_RUN_PART = re.compile(r".{100}(?:.{0,30}?,(?=[1-9]\d?,)|.{0,30}?,(?=[1-9])|.{0,30}?,|)(?=.{100})")
_MEMO_SIZE = 50_000
_WORDLESS_LINE = re.compile(r"(?m)^[^\w\n]+$")


def _cuts(text: str, start: int, end: int) -> Iterator[int]:
    """Where the parts of a line end that the rules read one by one.

    A recognizer in a loop writes digits without end. A rule is tried from each of them and reads on to the
    last, which takes quadratic time unless the run is cut.
    """
    for run in _DIGIT_RUN.finditer(text, start, end):
        for part in _RUN_PART.finditer(text, *run.span()):
            yield part.end()
    yield end


class _Readings:
    """A match's default reading, and the others when they are asked for."""

    def __init__(self, forms: Forms, rule: Rule, templates: list[Template], match: Match) -> None:
        match.detach_string()
        self._forms, self.rule, self._templates, self._match = forms, rule, templates, match
        self.default = next(iter(self._say(every=False)), None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._say(every=True)[1:MAX_READINGS])

    def _say(self, every: bool) -> list[str]:
        try:
            said = self._forms.say(self._templates, self._match, every)
        except RecursionError:
            raise error_at(self.rule.name, f"the forms of rule {self.rule.name!r} never end") from None
        return list(dict.fromkeys([" ".join(words.split()) for words in said]))


class Grammar(Step):
    """The leftmost match wins, and then the earlier rule."""

    version = 2
    options_type = GrammarOptions
    local = True

    def __init__(self, options: GrammarOptions) -> None:
        super().__init__(options)
        self._forms = Forms(options)
        self._wake: Pattern | set[str]
        if isinstance(options.wake, str):
            self._wake = Pattern(self._forms.expand(options.wake), options.wake)
        else:
            listed = (
                self._forms.tables.get(word.strip("{}")) if word[:1] == "{" else [word]
                for word in options.wake
            )
            self._wake = {fold(word) for words in listed for word in words or ()}
        self._templates = [list(map(parse, rule.say)) for rule in options.rules]
        tables: set[str] = set()
        self._patterns = [
            Pattern(self._forms.expand(rule.match, tables), rule.match, needs=rule.needs)
            for rule in options.rules
        ]
        near = [word for rule in options.rules for word in rule.near or ()]
        self._reach = Reach.NEIGHBOURS if "*" in near else Reach.TRIGGER
        near += [key for name in tables for key in self._forms.tables[name]]
        self._companions = set(words_in(fold(" ".join(near))))
        if options.scope == "line" and any(rule.near is None for rule in options.rules):
            self._reach = Reach.LINE
        self._memo: dict[tuple[object, ...], _Readings] = {}
        # `reach` and `edits` get the same text in turn.
        self._woken: tuple[str | None, list[int]] = None, []

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        if self.options.scope == "word":
            return ()
        found = [(position, self._reach) for position in self._wakings(text)]
        if self._reach != Reach.TRIGGER:
            return found
        found += [(position, Reach.COMPANION) for position, _ in find_words(text, self._companions)]
        return found + [(match.start(), Reach.COMPANION) for match in _WORDLESS_LINE.finditer(text)]

    def edits(self, text: str) -> Iterable[Edit]:
        lines, shifts, ends, end, size = [], [], [], -1, 0
        for waking in self._wakings(text):
            if waking > end:
                start = text.rfind("\n", 0, waking) + 1
                if (end := text.find("\n", start)) < 0:
                    end = len(text)
                for stop in _cuts(text, start, end) if end - start > _LONGEST_NUMBER else (end,):
                    lines.append(text[start:stop])
                    shifts.append(start - size)
                    ends.append(size := size + stop - start + 1)
                    start = stop
        if not lines:
            return ()
        edits = []
        for woken, offset in self._pieces(lines):
            for start, number, match in leftmost_matches(self._patterns, woken):
                key = (number, match[0], match.groups())
                readings = self._memo.get(key) or self._remember(key, number, match)
                if readings.default is not None:
                    rule, shift = readings.rule, offset + shifts[bisect_right(ends, offset + start)]
                    edit = Edit(start + shift, match.end() + shift, readings.default, rule.name, readings)
                    edit.written, edit.ambiguous = rule.written, rule.ambiguous
                    edits.append(edit)
        return edits

    def _pieces(self, lines: list[str]) -> Iterable[tuple[str, int]]:
        """Rules that state their reach keep within a line, and can read all lines in one go."""
        if self._reach != Reach.LINE:
            return [("\n".join(lines), 0)]
        return zip(lines, accumulate([len(line) + 1 for line in lines], initial=0), strict=False)

    def _wakings(self, text: str) -> list[int]:
        if isinstance(self._wake, set):
            return [position for position, _ in find_words(text, self._wake)]
        if text is not (woken := self._woken)[0]:
            woken = self._woken = text, [match.start() for match in self._wake.find_all(text)]
        return woken[1]

    def _remember(self, key: tuple[object, ...], number: int, match: Match) -> _Readings:
        if len(self._memo) > _MEMO_SIZE:
            self._memo.clear()
        self._memo[key] = _Readings(self._forms, self.options.rules[number], self._templates[number], match)
        return self._memo[key]

    @cached_property
    def _cases(self) -> list[tuple[str | None, list[str]]]:
        cases = [case for cases in self.options.forms.values() for case in cases]
        return [(each.match, each.say) for each in (*self.options.rules, *cases)]

    def libraries(self) -> Iterable[str]:
        said = " ".join(template for _, say in self._cases for template in say)
        forms = set(re.findall(r":([\w.-]+)(?=[:}])", said)) - {*self.options.forms, *self._forms.tables}
        yield "regex"
        if not forms.isdisjoint(numerals.NUM2WORDS_FORMS):
            yield "num2words"
        if any(form.startswith(numerals.CLDR_PREFIX) for form in forms):
            yield "unicode-rbnf"
        nouns = [said for table in self.options.nouns.values() for said in word_table(table).values()]
        if any(needs_inflect(noun, self.options.language) for said in nouns for noun in said):
            yield "inflect"

    def validate(self) -> None:
        self._wakings("")
        for word in self.options.wake if isinstance(self.options.wake, list) else ():
            self._forms.expand(word)
        for source, say in self._cases:
            self._forms.validate(source, say)
