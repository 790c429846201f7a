"""The words that a profile's steps list as part of an entity, as the profile writes them."""

from collections.abc import Sequence

from normwer.normalizers.engine.mentions import Neighbours
from normwer.normalizers.profile import Profile

# By the word that is next to the entity: each phrase that has it, the longest first, and its entry.
_Index = dict[str, list[tuple[list[str], Neighbours]]]


class NeighbourWords:
    def __init__(self, profile: Profile) -> None:
        entries = [entry for step in profile.steps.values() for entry in step.entity_neighbours()]
        listed = [(text, entry) for entry in entries for text in entry.words]
        normalized = map(str.split, profile.normalize_all([text for text, _ in listed]))
        phrases = [(words, entry) for words, (_, entry) in zip(normalized, listed, strict=True) if words]
        self.following: _Index = {}
        self.preceding: _Index = {}
        for words, entry in sorted(phrases, key=lambda each: -len(each[0])):
            if entry.after:
                self.following.setdefault(words[0], []).append((words, entry))
            if entry.before:
                self.preceding.setdefault(words[-1], []).append((words, entry))

    def after(self, entity: str, figure: str, words: Sequence[str]) -> tuple[int, str] | None:
        """How many of the first `words` belong to an entity before them, and the class that it then has."""
        for phrase, entry in self.following.get(words[0], ()) if words else ():
            if entity in entry.after and words[: len(phrase)] == phrase and _fits(entry, figure):
                return len(phrase), entry.entity
        return None

    def before(self, entity: str, figure: str, words: Sequence[str]) -> tuple[int, str] | None:
        """As `after`, for the last `words`."""
        for phrase, entry in self.preceding.get(words[-1], ()) if words else ():
            if entity in entry.before and words[-len(phrase) :] == phrase and _fits(entry, figure):
                return len(phrase), entry.entity
        return None


def _fits(entry: Neighbours, figure: str) -> bool:
    return entry.match is None or entry.match.match_whole(figure) is not None
