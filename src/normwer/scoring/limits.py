"""A limit on a score, as people write it: 15% or 0.15."""

import re

from normwer.base.errors import InputError, option

_LIMIT = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))\s*(%?)")


def parse_limit(text: str) -> float | None:
    if not (match := _LIMIT.fullmatch(text)):
        return None
    # Dividing by 100 would round a second time, and a score of exactly the limit could then fail.
    return float(f"{match[1]}e-2" if match[2] else match[1])


def rate_limit(given: str | float, name: str) -> float:
    """The value of the option `name` as a fraction. A bare 10 is refused, since it may mean 10%.

    >>> rate_limit("12.5%", "max"), rate_limit(0.125, "max")
    (0.125, 0.125)
    """
    limit = parse_limit(given.strip()) if isinstance(given, str) else given
    if not isinstance(limit, int | float) or not limit >= 0:
        raise InputError(option(name) + f" takes a rate such as 15% or 0.15, not {given!r}")
    if limit >= 1 and "%" not in str(given):
        advice = f": write '{limit:g}%' if that is meant, or '{100 * limit:g}%'; a bare number is a fraction"
        raise InputError(option(name) + advice)
    return limit
