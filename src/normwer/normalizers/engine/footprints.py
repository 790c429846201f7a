"""Works out from a pattern what wakes it, and which spaces it can look across.

Take `(?<=\\bmay )\\d+`. Every match has the word "may" beside it, and that is rarer than a digit: it is the
trigger. The one space is a bridge from "may" to a digit. So the rule is tried only on phrases that hold
"may", and a line may be cut at every space but those between "may" and a digit.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

import regex

from normwer.normalizers.engine.clues import (
    ANYTHING,
    DIGIT,
    NOTHING,
    Bridge,
    CharacterSet,
    Clues,
    Footprint,
)
from normwer.normalizers.engine.syntax import (
    Atomic,
    Choice,
    LetterRun,
    Look,
    Marker,
    Node,
    Repeat,
    Series,
    Symbol,
    UnknownSyntaxError,
    can_match,
    parse,
)

WHOLE_LINES = Footprint(ANYTHING, spills=True)

_MOST_STEPS = 200_000
_MOST_NEEDS = 3
_MOST_BRIDGES = 16
_MOST_ENDINGS = 8
_PLAIN_LETTERS = CharacterSet("[a-z]")
# What follows some letters: the end of their token, or who knows what.
_TOKEN_ENDS, _TOKEN_OPEN = frozenset(" "), frozenset([""])

# Rough shares of words that hold these. They only choose among triggers, any of which is right.
_SHARES = {"e": 0.5, "E": 0.2, ".": 0.08, ",": 0.08, "'": 0.03, "-": 0.02}
_DIGIT_SHARE, _OTHER_SET_SHARE, _OTHER_SIGN_SHARE = 0.03, 0.04, 0.002
_ASCII_LETTER_SHARE, _OTHER_LETTER_SHARE, _TOKEN_END_SHARE = 0.25, 0.05, 0.2
# The words of a context are mostly common ones.
_CONTEXT_WEIGHT = 10


class _Path:
    """What a match passes through from some place on, in one direction, and what is known to lie that way."""

    __slots__ = ("backward", "next_token", "node", "rest", "rest_of_token")

    def __init__(self, backward: bool, node: Node = Marker.VERB, rest: "_Path | None" = None) -> None:
        # A path with no node is the pattern's end. It counts as a verb: after either, anything may stand.
        self.backward, self.node, self.rest = backward, node, rest or self
        self.next_token: Clues | None = None
        self.rest_of_token: frozenset[str] | None = None

    def by_way_of(self, nodes: list[Node]) -> "_Path":
        path = self
        for node in nodes if self.backward else reversed(nodes):
            path = _Path(self.backward, node, path)
        return path

    def only(self, *nodes: Node) -> "_Path":
        return _Path(self.backward).by_way_of(list(nodes))


def footprint_of(source: str, tables: Mapping[str, Iterable[str]]) -> tuple[Footprint, str | None]:
    """The footprint, and for a pattern such as `\\[[^]]*\\]`, one that finds it still open at a text's end.

    Such a pattern crosses any space, so a bridge would join every word. The second pattern stands for it.
    """
    try:
        tree, survey = parse(source, tables), _Survey()
        opening = _opening(tree)
        ends = _Path(backward=True), _Path(backward=False)
        trigger, *others = survey.needs(opening.first if opening else tree, *ends) or [ANYTHING]
        bridges = _merged(survey.bridges(tree, *ends, opening.stretch if opening else None))
        return Footprint(trigger, bridges, can_match(tree, "\n"), others), opening and opening.source
    except (UnknownSyntaxError, RecursionError, regex.error):  # What is wrong is reported on compiling.
        return WHOLE_LINES, None


class _Opening(NamedTuple):
    """A pattern's first character, and the repeated set that follows it."""

    first: Node
    stretch: Node
    source: str


def _opening(tree: Node) -> _Opening | None:
    first, stretch = tree.parts[:2] if isinstance(tree, Series) and len(tree.parts) > 1 else (tree, None)
    repeat = stretch.item if isinstance(stretch, Atomic) else stretch
    if not (isinstance(repeat, Repeat) and repeat.many and isinstance(repeat.item, CharacterSet)):
        return None
    openers = first.parts if isinstance(first, Choice) else [first]
    sources = [_source(opener) for opener in openers if isinstance(opener, Symbol | CharacterSet)]
    if len(sources) < len(openers) or can_match(first, " ") or not repeat.item.holds(" "):
        return None
    # Matched backwards from the end of the line, which takes linear time.
    return _Opening(first, repeat, f"$(?<=(?:{'|'.join(sources)})(?:(?!\\n){_source(repeat.item)})*)")


def _source(node: Symbol | CharacterSet) -> str:
    return f"(?i:{regex.escape(node.text)})" if isinstance(node, Symbol) else f"(?:{node.source})"


class _Survey:
    """Walks one pattern. A stranger's pattern could have endless paths, so the steps are counted."""

    def __init__(self) -> None:
        self._steps = 0

    def needs(self, node: Node, before: _Path, after: _Path) -> list[Clues]:
        """A few sets of clues, the rarest first. Every match of the node has a clue from each."""
        if isinstance(node, LetterRun):
            start = " " if self._rest_of_token(before) == _TOKEN_ENDS else ""
            ends = self._rest_of_token(after)
            return [frozenset([start + text + end for text in node.texts for end in ends])]
        if isinstance(node, Symbol | CharacterSet):
            return [] if can_match(node, " ") else [self._next_token(after.by_way_of([node]))]
        if isinstance(node, Marker) or getattr(node, "negated", False) or getattr(node, "optional", False):
            return []
        inside = [(each[0], self.needs(*each)) for each in _inside(node, before, after)]
        if isinstance(node, Choice):
            if not all(needs for _, needs in inside):
                return []
            return list(dict.fromkeys(NOTHING.union(*[needs[at] for _, needs in inside]) for at in (0, -1)))
        shares = {
            clues: _share(clues) * (_CONTEXT_WEIGHT if isinstance(part, Look) else 1)
            for part, needs in inside
            for clues in needs
        }
        telling = [clues for clues in shares if not any(map(clues.__gt__, shares))]
        return sorted(telling, key=shares.__getitem__)[:_MOST_NEEDS]

    def bridges(self, node: Node, before: _Path, after: _Path, left_out: Node | None) -> Iterator[Bridge]:
        if isinstance(node, Symbol | CharacterSet):
            if can_match(node, " "):
                yield Bridge(self._next_token(before), self._next_token(after))
        elif node is not left_out and can_match(node, " "):
            for each in _inside(node, before, after):
                yield from self.bridges(*each, left_out)

    def _next_token(self, path: _Path) -> Clues:
        """What can stand first on a path that starts at a space. Further spaces are passed over."""
        if path.next_token is None:
            path.next_token = self._find_next_token(path)
        return path.next_token

    def _find_next_token(self, path: _Path) -> Clues:
        node, rest = path.node, path.rest
        if isinstance(node, LetterRun):
            ends = self._rest_of_token(rest)
            pairs = product(node.texts, ends)
            return frozenset([f"{end}{text} " if path.backward else f" {text}{end}" for text, end in pairs])
        if isinstance(node, Symbol):
            return self._next_token(rest) if node.text == " " else frozenset([f" {node.text} "])
        if isinstance(node, CharacterSet):
            return (self._next_token(rest) if node.holds(" ") else NOTHING) | {node}
        if node is Marker.VERB:
            return ANYTHING
        if isinstance(node, Repeat) and node.item == _PLAIN_LETTERS and not path.backward:
            # In `[a-z]+ed`, the ending tells far more than the first letter.
            endings = self._rest_of_token(rest)
            if all(map(str.strip, endings)):
                return endings
        if isinstance(node, Look) and node.behind == path.backward and not node.negated:
            return min(self._next_token(path.only(node.item)), self._next_token(rest), key=_share)
        return NOTHING.union(*map(self._next_token, self._ways_on(path)))

    def _rest_of_token(self, path: _Path) -> frozenset[str]:
        """How a run of letters can go on along the path. A space is its end, and "" leaves it open."""
        if path.rest_of_token is None:
            found = self._find_rest_of_token(path)
            path.rest_of_token = found if len(found) <= _MOST_ENDINGS else _TOKEN_OPEN
        return path.rest_of_token

    def _find_rest_of_token(self, path: _Path) -> frozenset[str]:
        node = path.node
        if isinstance(node, LetterRun):
            pairs = product(node.texts, self._rest_of_token(path.rest))
            return frozenset([end + text if path.backward else text + end for text, end in pairs])
        if isinstance(node, Symbol) or node is Marker.WORD_BOUNDARY:
            return _TOKEN_ENDS
        if isinstance(node, CharacterSet) or node is Marker.VERB:
            return _TOKEN_ENDS if node == DIGIT else _TOKEN_OPEN
        if isinstance(node, Look) and node.negated and _has_all_letters(node.item):
            # Looking the other way, it forbids the very letter that we come from.
            return _TOKEN_ENDS if node.behind == path.backward else frozenset()
        if isinstance(node, Look) and node.behind == path.backward and not node.negated:
            own, others = self._rest_of_token(path.only(node.item)), self._rest_of_token(path.rest)
            return others if "" in own else own
        if isinstance(node, Choice) and len(node.parts) > _MOST_ENDINGS:
            return _TOKEN_OPEN
        return frozenset().union(*map(self._rest_of_token, self._ways_on(path)))

    def _ways_on(self, path: _Path) -> list[_Path]:
        """The paths that this one is, once its first node is taken apart."""
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise UnknownSyntaxError
        match node := path.node:
            case Series():
                return [path.rest.by_way_of(node.parts)]
            case Choice():
                return [path.rest.by_way_of([option]) for option in node.parts]
            case Atomic():
                return [path.rest.by_way_of([node.item])]
            case Repeat():
                ways = [path.rest.by_way_of([node.item])]
                if node.optional:
                    ways.append(path.rest)
                # A single sign or set that comes twice shows nothing new.
                if node.many and not isinstance(node.item, Symbol | CharacterSet):
                    ways.append(path.only(node.item, node.item))
                return ways
        return [path.rest]


def _inside(node: Node, before: _Path, after: _Path) -> Iterator[tuple[Node, _Path, _Path]]:
    """Each part of the node, with the paths that lead away from it to the left and to the right."""
    match node:
        case Series():
            afters = [after]
            for item in reversed(node.parts[1:]):
                afters.append(afters[-1].by_way_of([item]))
            for item in node.parts:
                yield item, before, afters.pop()
                before = before.by_way_of([item])
        case Choice():
            yield from ((option, before, after) for option in node.parts)
        case Repeat(many=True):
            again = Repeat(node.item, optional=True, many=True)
            yield node.item, before.by_way_of([again]), after.by_way_of([again])
        case Repeat():
            yield node.item, before, after
        case Look():
            yield (node.item, before.only(), after) if node.behind else (node.item, before, after.only())
        case Atomic():
            # It bars other matches whether or not the rest of the pattern fits.
            yield node.item, before.only(), after.only()


def _has_all_letters(node: Node) -> bool:
    if isinstance(node, Choice):
        return any(map(_has_all_letters, node.parts))
    if not isinstance(node, CharacterSet):
        return False
    source = node.source.removeprefix("(?i)").removeprefix("(?s)").replace("\\\\", "")
    return source == "." or (source[:2] != "[^" and any(name in source for name in (r"\w", r"\p{L}", r"\S")))


def _share(clues: Clues) -> float:
    return float("inf") if clues >= ANYTHING else sum(map(_share_of_clue, clues))


@cache
def _share_of_clue(clue: str | CharacterSet) -> float:
    if isinstance(clue, CharacterSet):
        if clue == DIGIT:
            return _DIGIT_SHARE
        return _OTHER_SET_SHARE + sum(share for character, share in _SHARES.items() if clue.holds(character))
    text = clue.strip()
    if not text.isalpha():
        # A rule with a digit is mostly tried on numbers, where one digit tells even less.
        return 2 * _DIGIT_SHARE if text.isdecimal() else _SHARES.get(text, _OTHER_SIGN_SHARE)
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
