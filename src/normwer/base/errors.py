"""The errors that bad input raises. The command line prints them and exits with 2."""

from collections.abc import Iterable


class NormwerError(ValueError):
    """Input that normwer cannot use, with the place where it stands."""

    def __init__(self, message: str, file: object = None, line: int | None = None) -> None:
        place = "" if file is None else f"{file}: " if line is None else f"{file}:{line}: "
        super().__init__(place + message)


class InputError(NormwerError):
    """A transcript, table or option is wrong."""


class ProfileError(NormwerError):
    """A profile or protocol file is wrong."""


class LimitError(NormwerError):
    """Input is past a stated limit."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """Word the message for a name that does not exist, suggesting the nearest that does."""
    from difflib import get_close_matches

    choices = sorted(known)
    if nearest := get_close_matches(name, choices, n=1):
        return f"unknown {kind} {name!r}; did you mean {nearest[0]!r}?"
    return f"unknown {kind} {name!r}; choose from {', '.join(choices) or 'nothing'}"


def missing_extra(feature: str, extra: str) -> InputError:
    return InputError(f"{feature} needs an extra: pip install 'normwer[{extra}]'")
