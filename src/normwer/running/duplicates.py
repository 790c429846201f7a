"""Finds an id that two shards share, though no worker sees both."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from heapq import nsmallest

from normwer.utterance import Row

_BYTES = 8
_SAMPLE = 256


def digest(id: str) -> bytes:
    """The same in every process, unlike `hash`."""
    return blake2b(id.encode(errors="surrogatepass"), digest_size=_BYTES).digest()


def noting_ids(rows: Iterable[Row], digests: bytearray) -> Iterator[Row]:
    for row in rows:
        digests += digest(row[0].id)
        yield row


def sample(digests: bytes) -> bytes:
    """The smallest digests. Shards that share many ids share some of these."""
    return b"".join(nsmallest(_SAMPLE, _each(digests)))


def _each(digests: bytes) -> Iterator[bytes]:
    return (digests[start : start + _BYTES] for start in range(0, len(digests), _BYTES))


class Seen:
    def __init__(self) -> None:
        self._buckets: defaultdict[bytes, bytearray] = defaultdict(bytearray)

    def first_repeat(self, digests: bytes) -> bytes | None:
        for each in _each(digests):
            if each in (bucket := self._buckets[each[-2:]]):
                return each
            bucket += each
        return None
