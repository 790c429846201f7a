"""What steps say of the numbers, amounts, dates and so on that they read. It changes no output."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

import msgspec

from normwer.normalizers.engine.patterns import Pattern

EntityClass = Literal["number", "amount", "date", "time", "measure", "code", "address"]
ENTITY_CLASSES: tuple[str, ...] = get_args(EntityClass)

# The class that the whole gets, where the parts of one entity differ: the last of them in this order.
_PRECEDENCE = ("number", "date", "time", "measure", "amount", "code", "address")
# In characters.
_SIDE = 3


class Mention(msgspec.Struct, frozen=True, gc=False):
    """Text that a rule with a class read, and the characters on each side, as the rule's step saw them."""

    entity: str
    before: str
    text: str
    after: str

    @classmethod
    def at(cls, entity: str, text: str, start: int, end: int) -> "Mention":
        before = text[start - _SIDE : start] if start > _SIDE else text[:start]
        return cls(entity, before, text[start:end], text[end : end + _SIDE])


class Neighbours(NamedTuple):
    """Words that belong to an entity of some classes when they stand beside it, and the class it then has."""

    words: Sequence[str]
    after: Sequence[str]
    before: Sequence[str]
    entity: str
    # What the figure next to them must be, if it matters.
    match: Pattern | None


def prevailing(classes: Iterable[str]) -> str:
    return max(classes, key=_PRECEDENCE.index)


def as_one(mentions: Sequence[Mention]) -> Mention:
    """Mentions in a row."""
    entity, text = prevailing([each.entity for each in mentions]), "".join([each.text for each in mentions])
    return Mention(entity, mentions[0].before, text, mentions[-1].after)
