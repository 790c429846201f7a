"""Finds an id that two shards share, though no worker sees both."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from normwer.utterance import Row

_BYTES = 8
# Two different ids may share a digest, but not this many.
_MOST_SUSPECTS = 100


def digest(id: str) -> bytes:
    """The same in every process, unlike `hash`."""
    return blake2b(id.encode(errors="surrogatepass"), digest_size=_BYTES).digest()


def noting_ids(rows: Iterable[Row], digests: bytearray) -> Iterator[Row]:
    for row in rows:
        digests += digest(row[0].id)
        yield row


def repeated(digests: bytearray) -> set[bytes]:
    """Some of the digests that occur twice. They are sorted where they lie, to need no more memory."""
    import numpy

    numbers = numpy.frombuffer(digests, numpy.uint64)
    numbers.sort()
    places = numpy.flatnonzero(numbers[1:] == numbers[:-1])[:_MOST_SUSPECTS]
    return {number.tobytes() for number in numbers[places]}
