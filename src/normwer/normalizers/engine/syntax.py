"""Parses a regular expression, just far enough to tell what text it can touch."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cache, lru_cache

import msgspec

from normwer.normalizers.engine.clues import (
    ANY_CHARACTER,
    DIGIT,
    CharacterSet,
    caseless,
    is_letter,
    tokens_of,
)


class UnknownSyntaxError(Exception):
    """The pattern uses something that is not parsed here, such as recursion or fuzzy matching."""


class LetterRun(msgspec.Struct):
    """Any one of these runs of letters."""

    texts: list[str]


class Symbol(msgspec.Struct):
    """A space, a digit, or any other character that is no letter."""

    text: str


class Series(msgspec.Struct):
    parts: list["Node"]
    blanks: str | None = None


class Choice(msgspec.Struct):
    parts: list["Node"]
    blanks: str | None = None


class Repeat(msgspec.Struct):
    item: "Node"
    optional: bool
    many: bool


class Look(msgspec.Struct):
    item: "Node"
    behind: bool
    negated: bool


class Atomic(msgspec.Struct):
    """A part that is never matched again in another way, whatever follows it."""

    item: "Node"


class Marker(Enum):
    WORD_BOUNDARY = r"\b"
    # (*SKIP) and its like. What was matched up to there has an effect, even if the rest fails.
    VERB = "(*"


Node = LetterRun | Symbol | CharacterSet | Series | Choice | Repeat | Look | Atomic | Marker

_EMPTY = Series([])
_IN_LINE = CharacterSet(".")
_ASSERTIONS: dict[str, Node] = {
    "^": Look(_IN_LINE, behind=True, negated=True),
    "$": Look(_IN_LINE, behind=False, negated=True),
    r"\A": Look(ANY_CHARACTER, behind=True, negated=True),
    r"\Z": Look(ANY_CHARACTER, behind=False, negated=True),
    r"\b": Marker.WORD_BOUNDARY,
    r"\B": _EMPTY,
    r"\K": _EMPTY,
}
_PIECE = re.compile(
    r"""(?P<text> [^\\\[(){|.^$*+?\#\s]+ (?!\s*[*+?{\#])  # The last character is apart if it is repeated.
               | [^\\\[(){|.^$*+?\#\s] | \\[^\w] )
      | (?P<set> \[ \^? \]? (?: \[:\^?\w+:\] | \\. | [^\]\\] )* \]
               | \\ (?: [dDwWsShntrfv] | [pPN]\{[^}]*\} | [pP]\w | x\w\w | u\w{4} | U\w{8} ) | \. )
      | (?P<repeat> (?: [*+?] | \{ (?=,?\d) \d* ,? \d* \} ) [?+]? )
      | (?P<close> [|)] | \Z )
      | (?P<flags> \(\? [ixsmu]* (?: -[ixs]+ )? [:)] )
      | (?P<backreference> \\[1-9](?!\d) | \(\?P=\w+\) )
      | (?P<verb> \(\* [A-Z]+ \) )
      | (?P<group> \( (?: \? (?: <?[=!] | [>|] | P?<\w+> | \(\w+\) ) | (?![?*]) ) )
      | (?P<table> \{ [^\W\d] [\w.-]* \} )
      | (?P<assertion> [$^] | \\[AZbBK] )
      | (?P<blank> [\s\#] )""",
    re.VERBOSE | re.DOTALL,
)
_SHORT_SET = re.compile(r"\[([^\\^\[\]-]{1,4}-?)\]")
_DIGITS_ONLY = re.compile(r"\[(?:\d-\d|\d|\\d)+\]")


@lru_cache(maxsize=4096)
def literal(text: str) -> tuple[Node, ...]:
    """Case plays no part."""
    tokens = [token for word in text.split(" ") for token in (*tokens_of(word), " ")][:-1]
    return tuple(
        [LetterRun([caseless(token)]) if is_letter(token) else Symbol(caseless(token)) for token in tokens]
    )


def can_match(node: Node, blank: str) -> bool:
    """Whether any part of the node, or of its lookarounds, can match this space or line break."""
    return blank in _blanks(node)


def _blanks(node: Node) -> str:
    if isinstance(node, LetterRun | Marker):
        return ""
    if isinstance(node, Symbol):
        return node.text if node.text in " \n" else ""
    if isinstance(node, CharacterSet):
        return _blanks_of_set(node)
    if not isinstance(node, Series | Choice):
        return _blanks(node.item)
    if node.blanks is None:
        node.blanks = "".join(set("".join(map(_blanks, node.parts))))
    return node.blanks


@cache
def _blanks_of_set(characters: CharacterSet) -> str:
    return "".join(filter(characters.holds, " \n"))


def parse(source: str, tables: Mapping[str, Iterable[str]]) -> Node:
    """`tables` has the keys that each `{name}` in the source stands for."""
    parser = _Parser(source, tables)
    tree = parser.choice(set())
    if parser.closed_by:
        raise UnknownSyntaxError
    return tree


class _Parser:
    def __init__(self, source: str, tables: Mapping[str, Iterable[str]]) -> None:
        self._source, self._tables = source, tables
        self._position = 0
        self._groups: dict[str, list[Node]] = {}
        # What ended the last series: a bar, a parenthesis, or nothing at the end of the source.
        self.closed_by = ""

    def choice(self, flags: set[str]) -> Node:
        options = [self._series(flags)]
        while self.closed_by == "|":
            options.append(self._series(flags))
        return Choice(options) if len(options) > 1 else options[0]

    def _series(self, flags: set[str]) -> Node:
        """Flags that are set on the way hold to the end of the group, so `flags` is changed in place."""
        items: list[Node] = []
        while piece := _PIECE.match(self._source, self._position):
            kind, text, self._position = piece.lastgroup, piece[0], piece.end()
            if kind == "close":
                self.closed_by = text
                return _single(items)
            if kind == "repeat" and items:
                _repeat_last(items, text)
            elif kind == "blank" and "x" in flags:
                self._skip_comment(text)
            elif kind in ("text", "blank"):
                items += literal(text.removeprefix("\\"))
            elif kind == "flags" and text.endswith(")"):
                _set_flags(flags, text)
            else:
                items.append(self._node(kind, text, flags))
        raise UnknownSyntaxError

    def _skip_comment(self, blank: str) -> None:
        if blank == "#":
            self._position = f"{self._source}\n".index("\n", self._position)
        # Across a blank, a quantifier could still change the one before it.
        if self._source.startswith("+", self._position):
            raise UnknownSyntaxError

    def _node(self, kind: str | None, text: str, flags: set[str]) -> Node:
        match kind:
            case "set":
                return _set(text, flags)
            case "flags":
                return self.choice(_set_flags(set(flags), text))
            case "group":
                return self._group(text, self.choice(set(flags)))
            case "table" if text[1:-1] in self._tables:
                return _any_key(tuple(self._tables[text[1:-1]]))
            case "assertion":
                return _ASSERTIONS[text]
            case "verb":
                return Marker.VERB
            case "backreference":
                groups = self._groups.get(text[4:-1], [_IN_LINE])
                is_spaced = any(can_match(group, " ") for group in groups)
                return Repeat(_IN_LINE if is_spaced else CharacterSet(r"\S"), optional=True, many=True)
        raise UnknownSyntaxError

    def _group(self, opening: str, inner: Node) -> Node:
        if opening[-1] in "=!":
            return Look(inner, behind="<" in opening, negated="!" in opening)
        if opening == "(?>":
            return Atomic(inner)
        if opening[-1] == ">":
            self._groups.setdefault(opening.partition("<")[2][:-1], []).append(inner)
        # Of a conditional, either branch may match. The second is empty where it is left out.
        if opening[-1] == ")":
            return Choice([inner, _EMPTY])
        return inner


@lru_cache(maxsize=64)
def _any_key(keys: tuple[str, ...]) -> Choice:
    """Most keys are one run of letters. One node for them all is much less to walk."""
    runs = {key: caseless(key) for key in keys if key.isascii() and key.isalpha()}
    others = [_single(literal(key)) for key in keys if key not in runs]
    return Choice([LetterRun(list(runs.values())), *others] if runs else others)


def _single(items: Sequence[Node]) -> Node:
    return items[0] if len(items) == 1 else Series(list(items))


def _set_flags(flags: set[str], text: str) -> set[str]:
    on, _, off = text[2:-1].partition("-")
    flags.update(on)
    flags.difference_update(off)
    return flags


def _set(text: str, flags: set[str]) -> Node:
    if short := _SHORT_SET.fullmatch(text):
        return _any_key(tuple(short[1]))
    if _DIGITS_ONLY.fullmatch(text) or text == r"\d":
        return DIGIT
    if text == ".":
        return ANY_CHARACTER if "s" in flags else _IN_LINE
    return CharacterSet(f"(?i){text}" if "i" in flags else text)


def _repeat_last(items: list[Node], quantifier: str) -> None:
    item = items.pop()
    optional = quantifier.startswith(("*", "?", "{0", "{,"))
    repeat = Repeat(item, optional, many=quantifier[0] != "?")
    is_possessive = len(quantifier) > 1 and quantifier.endswith("+")
    items.append(Atomic(repeat) if is_possessive else repeat)
