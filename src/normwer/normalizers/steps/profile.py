"""Gives the stretches of another language to that language's own profile."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from normwer.base.convert import Options
from normwer.normalizers.engine.clues import Footprint
from normwer.normalizers.engine.marks import Span
from normwer.normalizers.engine.mentions import Neighbours
from normwer.normalizers.engine.normalizer import END, Normalizer
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.loading.resolve import is_resolved
from normwer.normalizers.profile import Profile, load_profile
from normwer.normalizers.steps.rules import Rules
from normwer.normalizers.steps.rules.options import Rule, RulesOptions

_MATCH, _ALSO_READS = "match", "also_reads"
_MOST_READINGS = 32
_MOST_REMEMBERED = 10_000


class ProfileOptions(Options):
    # A profile's name, or the whole profile, as a lock holds it.
    profile: str | dict[str, Any]
    # A pattern for the stretches that it normalizes.
    match: str
    # A pattern for text that may be said in either language, as digits may. It stays, and gains readings.
    also_reads: str = "(?!)"
    parts: dict[str, str] = {}
    # Options, as in fillers.mode, that it takes from this profile's step of the same name.
    shares: list[str] = []

    def __post_init__(self) -> None:
        if isinstance(self.profile, dict) and not is_resolved(self.profile):
            raise ValueError("profile must be a name, a file, or all that `profiles show` prints for one")


class _Readings:
    """Worked out when they are asked for, so that text with digits alone seldom loads the other profile."""

    def __init__(self, step: "InnerProfile", text: str) -> None:
        self._step, self._text = step, text

    def __iter__(self) -> Iterator[str]:
        return iter(self._step.inner.normalizer.all_readings(self._text, _MOST_READINGS))


class InnerProfile(Step):
    options_type = ProfileOptions
    local = True

    def __init__(self, options: ProfileOptions) -> None:
        super().__init__(options)
        patterns = {_MATCH: options.match, _ALSO_READS: options.also_reads}
        # They only find the stretches, and let the engine know how far those reach.
        rules = [Rule(name=name, match=pattern, write="") for name, pattern in patterns.items()]
        self._finder = Rules(RulesOptions(rules=rules, parts=options.parts))
        self._readings = lru_cache(_MOST_REMEMBERED)(lambda text: _Readings(self, text))

    @cached_property
    def inner(self) -> Profile:
        given = self.options.profile
        return load_profile(given) if isinstance(given, str) else Profile(given, validate=False)

    def edits(self, text: str) -> Iterable[Edit]:
        return self.edits_by(range(len(self.footprints())), text)

    def edits_by(self, rules: Sequence[int], text: str) -> Iterable[Edit]:
        edits, stretches = [], []
        for found in self._finder.edits_by(rules, text):
            if found.rule == _MATCH:
                stretches.append((found.start, found.end))
            else:
                own = text[found.start : found.end]
                edits.append(Edit(found.start, found.end, own, readings=self._readings(own), foreign=True))
        if stretches:
            edits += _normalized(self.inner.normalizer, text, stretches)
        return sorted(edits, key=lambda edit: (edit.start, edit.end))

    def footprints(self) -> Sequence[Footprint]:
        return self._finder.footprints()

    @property
    def has_reach(self) -> bool:
        return self._finder.has_reach

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        return self._finder.reach_of_phrases(text)

    def libraries(self) -> Iterable[str]:
        return [*self._finder.libraries(), *self.inner.libraries()]

    def validate(self) -> None:
        self._finder.validate()
        for step in self.inner.steps.values():
            step.validate()

    def signed(self, options: ProfileOptions) -> object:
        return self.inner.rules_digest, options.match, options.also_reads, options.parts

    def entity_rules(self) -> Sequence[object]:
        return [rule for step in self.inner.steps.values() for rule in step.entity_rules()]

    def entity_neighbours(self) -> Iterable[Neighbours]:
        return [each for step in self.inner.steps.values() for each in step.entity_neighbours()]


def _normalized(normalizer: Normalizer, text: str, stretches: list[tuple[int, int]]) -> Iterator[Edit]:
    """An edit for each word or span that the stretches become, so that their readings do not multiply."""
    phrases = normalizer.cut([text[start:end] for start, end in stretches])
    starts = iter([start for start, _ in stretches[1:]])
    end = stretches[0][0]
    for phrase, pieces in zip(phrases, normalizer.pieces_of_all(map(str.strip, phrases)), strict=True):
        if phrase == END:
            end = next(starts, end)
            continue
        start = text.index(phrase.split()[0], end)
        for word in phrase.split():
            end = text.index(word, end) + len(word)
        if pieces != [phrase]:
            first, *others = pieces or [""]
            edits = [_edit(start, end, first, ""), *(_edit(end, end, piece, " ") for piece in others)]
            if classed := [edit for edit in edits if edit.entity]:
                # Here the edits do not lie where their words were written.
                for edit, mention in zip(classed, normalizer.mentions(phrase), strict=True):
                    edit.mention = mention
            yield from edits


def _edit(start: int, end: int, piece: str | Span, space: str) -> Edit:
    if isinstance(piece, str):
        return Edit(start, end, space + piece)
    rule = piece.origins[0].edit.rule
    edit = Edit(start, end, space + piece.text, rule, piece.readings, piece.written, piece.absorbs)
    edit.kind, edit.ambiguous = piece.kind[1] if piece.kind else "", piece.kind is None
    edit.unlike, edit.letters, edit.entity = piece.unlike, piece.letters, piece.entity
    return edit


STEP = InnerProfile
