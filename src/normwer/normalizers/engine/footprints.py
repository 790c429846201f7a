"""Works out from a pattern what wakes it, and which spaces it can look across.

Take `(?<=\\bmay )\\d+`. Every match has the word "may" beside it, and that is rarer than a digit: it is the
trigger. The one space is a bridge from "may" to a digit. So the rule is tried only on phrases that hold
"may", and a line may be cut at every space but those between "may" and a digit.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from normwer.normalizers.engine.clues import (
    ANYTHING,
    NOTHING,
    Bridge,
    CharacterSet,
    Clues,
    Footprint,
    folded,
)
from normwer.normalizers.engine.syntax import (
    Atomic,
    Choice,
    Letters,
    Look,
    Marker,
    Node,
    Repeat,
    Series,
    Sign,
    UnknownSyntaxError,
    can_match,
    parse,
)

WHOLE_LINES = Footprint(ANYTHING, spills=True)

_MOST_STEPS = 200_000
_MOST_BRIDGES = 16

# Rough shares of words that hold these. They only choose among triggers, any of which is right.
_SHARES = {"e": 0.5, "E": 0.2, ".": 0.08, ",": 0.08, "'": 0.03, "-": 0.02}
_DIGIT_SHARE, _OTHER_SET_SHARE, _OTHER_SIGN_SHARE = 0.03, 0.04, 0.002
_ASCII_LETTER_SHARE, _OTHER_LETTER_SHARE, _TOKEN_END_SHARE = 0.25, 0.05, 0.2


class _Path(NamedTuple):
    """What a match passes through from some place on, in one direction. After None, nothing is known."""

    node: Node
    rest: "_Path | None"


def footprint_of(source: str, tables: Mapping[str, Iterable[str]]) -> tuple[Footprint, str | None]:
    """The footprint, and for a pattern such as `\\[[^]]*\\]`, one that finds it still open at a text's end.

    Such a pattern crosses any space, so a bridge would join every word. The second pattern stands for it.
    """
    try:
        tree, survey = parse(source, tables), _Survey()
        opening = _opening(tree)
        trigger = survey.trigger(opening.first if opening else tree, None, None)
        bridges = _merged(survey.bridges(tree, None, None, opening.stretch if opening else None))
        return Footprint(trigger, bridges, can_match(tree, "\n")), opening and opening.source
    except (UnknownSyntaxError, RecursionError):
        return WHOLE_LINES, None


class _Opening(NamedTuple):
    """A pattern's first character, and the repeated set that follows it."""

    first: Node
    stretch: Node
    source: str


def _opening(tree: Node) -> _Opening | None:
    first, stretch = tree.items[:2] if isinstance(tree, Series) and len(tree.items) > 1 else (tree, None)
    repeat = stretch.item if isinstance(stretch, Atomic) else stretch
    if not (isinstance(repeat, Repeat) and repeat.many and isinstance(repeat.item, CharacterSet)):
        return None
    openers = first.options if isinstance(first, Choice) else [first]
    sources = [_source(opener) for opener in openers if isinstance(opener, Sign | CharacterSet)]
    if len(sources) < len(openers) or can_match(first, " ") or not repeat.item.holds(" "):
        return None
    # Matched backwards from the end of the line, which takes linear time.
    return _Opening(first, repeat, f"$(?<=(?:{'|'.join(sources)})(?:(?!\\n){_source(repeat.item)})*)")


def _source(node: Sign | CharacterSet) -> str:
    return f"\\U{ord(node.text):08x}" if isinstance(node, Sign) else f"(?:{node.source})"


class _Survey:
    """Walks one pattern. A stranger's pattern could have endless paths, so the steps are counted."""

    def __init__(self) -> None:
        self._steps = 0

    def trigger(self, node: Node, before: _Path | None, after: _Path | None) -> Clues:
        """The rarest clues, of which every match of the node must have one."""
        match node:
            case Letters():
                starts_token = self._next(before, True, node.text) == {f" {folded(node.text)}"}
                ends = self._next(after, False, node.text)
                return frozenset([f" {clue}" for clue in ends]) if starts_token else ends
            case Sign() | CharacterSet():
                return ANYTHING if can_match(node, " ") else self._next(_Path(node, None), False)
            case Marker() | Look(negated=True) | Repeat(optional=True):
                return ANYTHING
        inner = [self.trigger(*each) for each in _inside(node, before, after)]
        if isinstance(node, Choice):
            return ANYTHING if ANYTHING in inner else NOTHING.union(*inner)
        return min(inner, key=_share, default=ANYTHING)

    def bridges(
        self, node: Node, before: _Path | None, after: _Path | None, left_out: Node | None
    ) -> Iterator[Bridge]:
        if node is left_out or not can_match(node, " "):
            return
        if isinstance(node, Sign | CharacterSet):
            yield Bridge(self._next(before, True), self._next(after, False))
        for each in _inside(node, before, after):
            yield from self.bridges(*each, left_out)

    def _next(self, path: _Path | None, backward: bool, letters: str | None = None) -> Clues:
        """What can come next on the path.

        Without `letters`, the walk starts at a space and passes over further spaces. With them, it is inside
        a token, and finds out how that goes on. The clues then have no space on the side where it started.
        """
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise UnknownSyntaxError
        if path is None:
            return frozenset([folded(letters)]) if letters else ANYTHING
        node, rest = path
        match node:
            case Letters() if letters:
                return self._next(rest, backward, node.text + letters if backward else letters + node.text)
            case Letters():
                found = self._next(rest, backward, node.text)
                return frozenset([f"{clue} " if backward else f" {clue}" for clue in found])
            case Sign() | Marker.WORD_BOUNDARY if letters:
                return _ended(letters, backward)
            case Sign():
                return (
                    self._next(rest, backward) if node.text == " " else frozenset([f" {folded(node.text)} "])
                )
            case CharacterSet() if not letters:
                return (self._next(rest, backward) if node.holds(" ") else NOTHING) | {node}
            case CharacterSet() | Marker.VERB:
                return self._next(None, backward, letters)
            case Series():
                return self._next(_through(node.items, rest, backward), backward, letters)
            case Choice():
                return NOTHING.union(*[self._next(_Path(o, rest), backward, letters) for o in node.options])
            case Atomic():
                return self._next(_Path(node.item, rest), backward, letters)
            case Repeat():
                return self._next_in_repeat(node, rest, backward, letters)
            case Look(negated=True) if node.behind == backward and letters and _has_all_letters(node.item):
                return _ended(letters, backward)
            case Look(negated=False) if node.behind == backward:
                both = (self._next(each, backward, letters) for each in (_Path(node.item, None), rest))
                return min(both, key=_share)
        return self._next(rest, backward, letters)

    def _next_in_repeat(self, node: Repeat, rest: _Path | None, backward: bool, letters: str | None) -> Clues:
        found = self._next(_Path(node.item, rest), backward, letters)
        if node.optional:
            found |= self._next(rest, backward, letters)
        # A single sign or set that comes twice shows nothing new.
        if node.many and not isinstance(node.item, Sign | CharacterSet):
            found |= self._next(_Path(node.item, _Path(node.item, None)), backward, letters)
        return found


def _inside(
    node: Node, before: _Path | None, after: _Path | None
) -> Iterator[tuple[Node, _Path | None, _Path | None]]:
    """Each part of the node, with the paths that lead away from it to the left and to the right."""
    match node:
        case Series():
            afters = [after]
            for item in reversed(node.items[1:]):
                afters.append(_Path(item, afters[-1]))
            for item in node.items:
                yield item, before, afters.pop()
                before = _Path(item, before)
        case Choice():
            yield from ((option, before, after) for option in node.options)
        case Repeat(many=True):
            again = Repeat(node.item, optional=True, many=True)
            yield node.item, _Path(again, before), _Path(again, after)
        case Repeat():
            yield node.item, before, after
        case Look():
            yield (node.item, None, after) if node.behind else (node.item, before, None)
        case Atomic():
            # It bars other matches whether or not the rest of the pattern fits.
            yield node.item, None, None


def _through(items: list[Node], rest: _Path | None, backward: bool) -> _Path | None:
    for item in items if backward else reversed(items):
        rest = _Path(item, rest)
    return rest


def _ended(letters: str, backward: bool) -> Clues:
    return frozenset([f" {folded(letters)}" if backward else f"{folded(letters)} "])


def _has_all_letters(node: Node) -> bool:
    if isinstance(node, Choice):
        return any(map(_has_all_letters, node.options))
    if not isinstance(node, CharacterSet):
        return False
    source = node.source.removeprefix("(?i)").removeprefix("(?s)").replace("\\\\", "")
    return source == "." or (source[:2] != "[^" and any(name in source for name in (r"\w", r"\p{L}", r"\S")))


def _share(clues: Clues) -> float:
    return float("inf") if clues >= ANYTHING else sum(map(_share_of_clue, clues))


@cache
def _share_of_clue(clue: str | CharacterSet) -> float:
    if isinstance(clue, CharacterSet):
        if clue.source == r"\d":
            return _DIGIT_SHARE
        return _OTHER_SET_SHARE + sum(share for character, share in _SHARES.items() if clue.holds(character))
    text = clue.strip()
    if not text.isalpha():
        return _DIGIT_SHARE if text.isdecimal() else _SHARES.get(text, _OTHER_SIGN_SHARE)
    each_letter = _ASCII_LETTER_SHARE if text.isascii() else _OTHER_LETTER_SHARE
    return each_letter ** len(text) * _TOKEN_END_SHARE ** clue.count(" ")


def _merged(bridges: Iterable[Bridge]) -> list[Bridge]:
    """Bridges that share a side are one. Each takes a bit of the index, so the last of too many are too."""
    afters: dict[Clues, Clues] = {}
    for before, after in bridges:
        afters[before] = afters.get(before, NOTHING) | after
    befores: dict[Clues, Clues] = {}
    for before, after in afters.items():
        befores[after] = befores.get(after, NOTHING) | before
    merged = [Bridge(before, after) for after, before in befores.items()]
    while len(merged) > _MOST_BRIDGES:
        one, other = merged.pop(), merged.pop()
        merged.append(Bridge(one.before | other.before, one.after | other.after))
    return merged
