"""The rule language: what a rule matches, in what context, and how that is said or written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from normwer.base.document import error_at
from normwer.normalizers.engine.clues import Footprint
from normwer.normalizers.engine.footprints import footprint_of
from normwer.normalizers.engine.matcher import Candidate, winners
from normwer.normalizers.engine.mentions import Neighbours
from normwer.normalizers.engine.patterns import Match, Pattern
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.steps.rules.context import PatternWriter
from normwer.normalizers.steps.rules.entity_words import neighbours_of
from normwer.normalizers.steps.rules.forms import MAX_READINGS, Forms
from normwer.normalizers.steps.rules.options import Condition, EntityCase, Rule, RulesOptions
from normwer.normalizers.steps.rules.spellings import validate_source
from normwer.normalizers.steps.rules.templates import Slot, Template, parse_slot, parse_template

_LONGEST_NUMBER = 1_000
_DIGIT_RUN = re.compile(rf"[\d,](?<![\d,].)[\d,]{{{_LONGEST_NUMBER},}}")
# A part ends at a comma where it can, best at one that starts a new number. None is short enough for a name.
_RUN_PART = re.compile(r".{100}(?:.{0,30}?,(?=[1-9]\d?,)|.{0,30}?,(?=[1-9])|.{0,30}?,|)(?=.{100})")
_MOST_REMEMBERED = 10_000

_Tests = list[tuple[Slot, Pattern]]


class _Sayings:
    """A match's default reading, and the others when they are asked for."""

    def __init__(self, rule: "_ActiveRule", match: Match) -> None:
        match.detach_string()
        self._rule, self._match = rule, match
        self.default = next(iter(rule.say(match, every=False)), None)
        is_code = rule.code and rule.code.match_whole(match[0])
        self.digits = "".join([str(int(c)) for c in match[0] if c.isdecimal()]) if is_code else None
        self.entity = rule.entity_of(match)

    def __iter__(self) -> Iterator[str]:
        # The default need not come first: a form may accept only another reading of what it is given.
        readings = self._rule.say(self._match, every=True)[:MAX_READINGS]
        return (reading for reading in readings if reading != self.default)


class _ActiveRule:
    """A rule with its pattern. It is compiled, and its templates are parsed, when a text first wakes it."""

    def __init__(self, rule: Rule, pattern: Pattern, forms: Forms) -> None:
        self.rule, self.pattern, self._forms = rule, pattern, forms
        self.code = None if rule.code is None else forms.pattern(rule.code)
        given = rule.write if rule.say is None else rule.say
        entries = [given] if isinstance(given, str) else given or []
        self.conditions = [Condition(say=[e]) if isinstance(e, str) else e for e in entries]
        is_plain_text = rule.write is not None and not re.search(r"[{}(|)\\]", rule.write)
        self._plain_text = str(rule.write) if is_plain_text else None
        self._known: dict[tuple[object, ...], _Sayings] = {}

    @cached_property
    def extent(self) -> tuple[Footprint, Pattern | None]:
        """Its footprint, and a pattern for the phrases that it could match far beyond."""
        footprint, still_open = footprint_of(self.pattern.source, self.pattern.tables)
        return footprint, Pattern(still_open, written_at=self.rule.match) if still_open else None

    def edits(self, matches: list[Match]) -> list[Edit]:
        rule, label = self.rule, self.rule.label
        if (text := self._plain_text) is not None:
            return [Edit(match.start(), match.end(), text, label) for match in matches]
        edits = []
        for match in matches:
            readings = self._known.get((match[0], match.groups())) or self._remember(match)
            if readings.default is not None:
                edits.append(edit := Edit(*match.span(), readings.default, label))
                if rule.write is None:
                    edit.readings, edit.kind = readings, rule.kind
                    edit.written, edit.ambiguous, edit.unlike = rule.written, rule.ambiguous, rule.unlike
                    edit.digits, edit.final, edit.entity = readings.digits, rule.final, readings.entity
        return edits

    def _remember(self, match: Match) -> _Sayings:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        readings = self._known[match[0], match.groups()] = _Sayings(self, match)
        return readings

    def say(self, match: Match, every: bool) -> list[str]:
        try:
            said = self._forms.say(self._templates_for(match), match, every)
        except RecursionError:
            raise error_at(self.rule.label, f"the forms of rule {self.rule.label!r} never end") from None
        return said if self.rule.say is None else list(dict.fromkeys([" ".join(s.split()) for s in said]))

    def _templates_for(self, match: Match) -> Iterator[Template]:
        for condition, (tests, templates) in zip(self.conditions, self._parsed, strict=True):
            if all(self._fits(slot, pattern, match) for slot, pattern in tests):
                yield from templates
                if condition.only:
                    return

    def entity_of(self, match: Match) -> str:
        for case, tests in self._entity_cases:
            if not tests or all(self._fits(slot, pattern, match) for slot, pattern in tests):
                return case.entity
        return ""

    def _fits(self, slot: Slot, pattern: Pattern, match: Match) -> bool:
        return any(map(pattern.match_whole, self._forms.fill(slot, match, every=False)))

    @cached_property
    def _parsed(self) -> list[tuple[_Tests, list[Template]]]:
        return [(self._tests(each.when), list(map(parse_template, each.say))) for each in self.conditions]

    @cached_property
    def _entity_cases(self) -> list[tuple[EntityCase, _Tests]]:
        given = self.rule.entity
        entries = [given] if isinstance(given, str) else given or []
        cases = [EntityCase(entity=entry) if isinstance(entry, str) else entry for entry in entries]
        return [(case, self._tests(case.when)) for case in cases]

    def _tests(self, when: dict[str, str]) -> _Tests:
        return [(parse_slot(key, key), self._forms.pattern(fits)) for key, fits in when.items()]

    def validate(self) -> None:
        of_classes = [Condition(say=[], when=case.when) for case, _ in self._entity_cases]
        for condition in [*self.conditions, *of_classes]:
            self._forms.validate(self.pattern, condition.say, condition.when)
            for source in condition.when.values():
                self._forms.pattern(source).find("")
        if self.code:
            self.code.find("")
        if self.pattern.compiled.groups and re.search(r"\$(\\\{)?[1-9]", self.rule.write or ""):
            raise error_at(self.rule.write, "a group is written {1} or {name}, not $1")


class Rules(Step):
    """Where matches overlap, the leftmost wins, and then the earlier rule."""

    options_type = RulesOptions
    local = True

    def __init__(self, options: RulesOptions) -> None:
        super().__init__(options)
        self._forms = Forms(options)
        self._says = any(rule.say is not None for rule in options.rules)
        writer = PatternWriter(options, self._forms.tables)
        self._rules = [_ActiveRule(rule, writer.pattern(rule), self._forms) for rule in options.rules]

    def footprints(self) -> Sequence[Footprint]:
        return [rule.extent[0] for rule in self._rules]

    def turns(self) -> Sequence[Step]:
        if self._rules and not self.options.in_turn:
            return [self]
        return [self._with_only(rule) for rule in self._rules]

    def _with_only(self, rule: _ActiveRule) -> "Rules":
        turn = copy(self)
        turn._rules, turn._says = [rule], rule.rule.say is not None
        return turn

    @property
    def has_reach(self) -> bool:
        return any(rule.extent[1] for rule in self._rules)

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        patterns = [still_open for rule in self._rules if (still_open := rule.extent[1])]
        return [(match.start(), Reach.LINE) for pattern in patterns for match in pattern.find_all(text)]

    def edits(self, text: str) -> Iterable[Edit]:
        return self.edits_by(range(len(self._rules)), text)

    def edits_by(self, rules: Sequence[int], text: str) -> Iterable[Edit]:
        # A recognizer in a loop writes digits without end. A rule is tried from each of them and goes on to
        # the last, which takes quadratic time unless the run is cut.
        runs = _DIGIT_RUN.finditer(text) if self._says and len(text) > _LONGEST_NUMBER else ()
        if not (cuts := [part.end() for run in runs for part in _RUN_PART.finditer(text, *run.span())]):
            return self._edits_in(text, rules)
        return [
            replace(edit, start=edit.start + start, end=edit.end + start)
            for start, end in pairwise([0, *cuts, len(text)])
            for edit in self._edits_in(text[start:end], rules)
        ]

    def _edits_in(self, text: str, numbers: Sequence[int]) -> list[Edit]:
        rules = self._rules
        found = {number: matches for number in numbers if (matches := rules[number].pattern.find_all(text))}
        if len(found) < 2:  # One rule's own matches never overlap.
            return next((rules[number].edits(matches) for number, matches in found.items()), [])

        def search_again(number: int, start: int) -> Candidate[Match] | None:
            match = rules[number].pattern.find(text, start)
            return (match.start(), number, match.end(), match) if match else None

        candidates = [(m.start(), number, m.end(), m) for number, matches in found.items() for m in matches]
        kept = winners(candidates, search_again)
        return [edit for _, number, _, match in kept for edit in rules[number].edits([match])]

    def libraries(self) -> Iterable[str]:
        cases = [case for cases in self.options.forms.values() for case in cases]
        cases += [condition for rule in self._rules for condition in rule.conditions]
        said = " ".join(template for case in cases for template in case.say)
        return ["regex", *self._forms.libraries(re.findall(r":(?:each\.)?([\w.-]+)(?=[:}])", said))]

    def validate(self) -> None:
        for rule in self._rules:
            rule.validate()
        for neighbours in self.entity_neighbours():
            if neighbours.match:
                neighbours.match.find("")
        for source in self.options.sources:
            validate_source(source)
        for cases in self.options.forms.values():
            for case in cases:
                self._forms.validate(
                    None if case.match is None else self._forms.pattern(case.match), case.say
                )

    def signed(self, options: RulesOptions) -> object:
        rules = [replace(rule, example="", entity=None) for rule in options.rules]
        return replace(options, rules=rules, entity_words=[])

    def entity_rules(self) -> Sequence[object]:
        classed = [(number, rule.entity) for number, rule in enumerate(self.options.rules) if rule.entity]
        return [*classed, *(replace(entry, name="") for entry in self.options.entity_words)]

    def entity_neighbours(self) -> Iterable[Neighbours]:
        return [neighbours_of(entry, self._forms) for entry in self.options.entity_words]


STEP = Rules
