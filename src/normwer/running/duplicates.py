"""Finds an id that two shards share, though no worker sees both."""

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
    return b"".join(nsmallest(_SAMPLE, each_of(digests)))


def each_of(digests: bytes) -> Iterator[bytes]:
    return (digests[start : start + _BYTES] for start in range(0, len(digests), _BYTES))
