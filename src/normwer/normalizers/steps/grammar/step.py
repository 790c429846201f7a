"""Finds written forms by a grammar's rules, and gives each its readings."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from normwer.normalizers.patterns import Match, Pattern
from normwer.normalizers.step import Edit, Reach, Step
from normwer.normalizers.steps.grammar import numerals
from normwer.normalizers.steps.grammar.forms import MAX_READINGS, Forms
from normwer.normalizers.steps.grammar.options import GrammarOptions, Rule
from normwer.normalizers.steps.grammar.templates import Template, parse
from normwer.normalizers.words import find_words, fold, words_in
from normwer.yamlfiles.document import error_at

_MEMO_SIZE = 50_000
_WORDLESS_LINE = re.compile(r"(?m)^[^\w\n]+$")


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

    options_type = GrammarOptions

    def __init__(self, options: GrammarOptions) -> None:
        super().__init__(options)
        self.local = True
        self._forms = Forms(options)
        self._wake = Pattern(self._forms.expand(options.wake), options.wake)
        self._rules = {f"_{n}": (rule, list(map(parse, rule.say))) for n, rule in enumerate(options.rules)}
        tables: set[str] = set()
        sources = [self._forms.expand(rule.match, tables) for rule in options.rules]
        branches = "|".join(
            f"(?P<{name}>{source})" for name, source in zip(self._rules, sources, strict=True)
        )
        self._pattern = Pattern(branches or "(?!)", options.rules[0].match if options.rules else None)
        near = [word for rule in options.rules for word in rule.near or ()]
        self._reach = Reach.NEIGHBOURS if "*" in near else Reach.TRIGGER
        near += [key for name in tables for key in self._forms.tables[name]]
        self._companions = set(words_in(fold(" ".join(near))))
        if any(rule.near is None for rule in options.rules):
            self._reach = Reach.LINE
        self._memo: dict[tuple[object, ...], _Readings] = {}

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        if self.options.scope == "word":
            return ()
        found = [(match.start(), self._reach) for match in self._wake.find_all(text)]
        if self._reach != Reach.TRIGGER:
            return found
        found += [(position, Reach.COMPANION) for position, _ in find_words(text, self._companions)]
        return found + [(match.start(), Reach.COMPANION) for match in _WORDLESS_LINE.finditer(text)]

    def edits(self, text: str) -> Iterable[Edit]:
        edits, end = [], -1
        for waking in self._wake.find_all(text):
            if waking.start() > end:
                start = text.rfind("\n", 0, waking.start()) + 1
                if (end := text.find("\n", start)) < 0:
                    end = len(text)
                for match in self._pattern.find_all(text[start:end]):
                    if edit := self._edit(match, start):
                        edits.append(edit)
        return edits

    def _edit(self, match: Match, offset: int) -> Edit | None:
        start, end = match.span()
        key = (match[0], *match.groups())
        if (readings := self._memo.get(key)) is None:
            if len(self._memo) > _MEMO_SIZE:
                self._memo.clear()
            rule, templates = next(found for group, found in self._rules.items() if match.start(group) >= 0)
            readings = self._memo[key] = _Readings(self._forms, rule, templates, match)
        if readings.default is None:
            return None
        rule = readings.rule
        return Edit(offset + start, offset + end, readings.default, rule.name, readings, rule.written)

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

    def validate(self) -> None:
        self._wake.find_all("")
        for source, say in self._cases:
            self._forms.validate(source, say)
        self._pattern.find_all("")
