"""The errors that bad input raises. The command line prints them and exits with 2."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import msgspec

_NAMES_SHOWN = 5


class Option(msgspec.Struct, frozen=True):
    """An option that a message names, by its keyword in Python."""

    name: str
    value: str | int | None = None

    def __str__(self) -> str:
        return f"{self.name}={'...' if self.value is None else repr(self.value)}"


class Message(str):
    """Text that knows where it names options, so that a front end can word them in its own way.

    Build one with `+`. An f-string or `join` gives plain text, in Python's wording for good.

    >>> advice = "if these are words, use " + option("format", "lines")
    >>> print(advice)
    if these are words, use format='lines'
    >>> print(advice.reworded(lambda option: f"{option.name}: {option.value}"))
    if these are words, use format: lines
    """

    parts: tuple[str | Option, ...]

    def __new__(cls, *parts: str | Option) -> "Message":
        message = super().__new__(cls, "".join(map(str, parts)))
        message.parts = tuple(
            each for part in parts for each in (part.parts if isinstance(part, Message) else [part])
        )
        return message

    def __add__(self, other: str) -> "Message":
        return Message(self, other)

    def __radd__(self, other: str) -> "Message":
        return Message(other, self)

    def reworded(self, word: Callable[[Option], str | Option]) -> "Message":
        """`word` gives each option's text, or an option to leave that to the next front end."""
        return Message(*(word(part) if isinstance(part, Option) else part for part in self.parts))


def option(name: str, value: str | int | None = None, or_else: str | None = None) -> Message:
    """Names an option, with the value to give it or a choice of two."""
    named = Message(Option(name, value))
    return named if or_else is None else named + " or " + option(name, or_else)


class NormwerError(ValueError):
    """Input that normwer cannot use, with the place where it stands.

    >>> print(NormwerError("has no id", "ref.txt", 3))
    ref.txt:3: has no id
    """

    def __init__(self, message: str, file: object = None, line: int | None = None) -> None:
        place = "" if file is None else f"{file}: " if line is None else f"{file}:{line}: "
        # To raise it again with more said, add to this: `str(error)` is plain text.
        self.message = Message(place, message)
        super().__init__(str(self.message))


class InputError(NormwerError):
    """A transcript, table or option is wrong.

    >>> import normwer
    >>> normwer.score("a", "a", missing="skp")
    Traceback (most recent call last):
    normwer.base.errors.InputError: unknown choice for missing 'skp'; did you mean 'skip'?
    """


class ProfileError(NormwerError):
    """A profile or protocol file is wrong.

    >>> import normwer
    >>> normwer.load_profile("basik")
    Traceback (most recent call last):
    normwer.base.errors.ProfileError: ...did you mean 'basic'?
    """


class LimitError(NormwerError):
    """Input is past a stated limit.

    >>> import normwer
    >>> normwer.wer("a" * 50_000_000, "a")
    Traceback (most recent call last):
    normwer.base.errors.LimitError: the reference, utterance 1: has 50,000,000 characters; the limit is ...
    """


@contextmanager
def rewording(word: Callable[[Option], str | Option]) -> Iterator[None]:
    """An `InputError` from the block names its options as `word` gives them."""
    try:
        yield
    except InputError as error:
        raise type(error)(error.message.reworded(word)) from None


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one may be a slip for."""
    from difflib import SequenceMatcher, get_close_matches

    # Among equally near ones, a slip is least likely in the first letter.
    return max(
        get_close_matches(name, sorted(known)),
        key=lambda each: (SequenceMatcher(None, each, name).ratio(), each[:1] == name[:1]),
        default=None,
    )


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """Word the message for a name that does not exist, suggesting the nearest that does."""
    choices = sorted(known)
    if nearest := nearest_name(name, choices):
        return f"unknown {kind} {name!r}; did you mean {nearest!r}?"
    return f"unknown {kind} {name!r}; choose from {', '.join(choices) or 'nothing'}"


def missing_extra(feature: str, extra: str) -> InputError:
    return InputError(f"{feature} needs an extra: pip install 'normwer[{extra}]'")


def quoted(text: object) -> str:
    shown = repr(text)
    return shown if len(shown) <= 80 else shown[:77] + "..."


def some(names: Iterable[str]) -> str:
    """The first few, for a message."""
    names = list(names)
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(map(quoted, names[:_NAMES_SHOWN])) + more
