"""A batch whose raw hypotheses are in their references' order, where people talk at once.

Metrics of how a text is written use it, so that a transcript pays nothing for how it is cut into segments.
"""

from msgspec.structs import replace

from normwer.formats.joining.overlap import turns_overlap
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.recordings import MAX_SPEAKERS
from normwer.scoring.speakers.turns import TurnBatch, raw_words
from normwer.utterance import Utterance


def in_step(batch: Batch, profile: Profile) -> Batch:
    """The batch itself, where no row changes."""
    if "in step" not in batch.memo:
        batch.memo["in step"] = _changed(batch, profile)
    changed: Batch | None = batch.memo["in step"]
    return changed or batch


def _changed(batch: Batch, profile: Profile) -> Batch | None:
    if isinstance(batch, TurnBatch):
        whole = in_step(batch.whole, profile)
        return None if whole is batch.whole else TurnBatch(whole, profile)
    sides = list(zip(batch.references, batch.hypotheses, strict=True))
    rows = [row for row, (said, heard) in enumerate(sides) if said.has_turns and _is_open(said, heard)]
    if not rows:
        return None
    from normwer.scoring.speakers.assignment import aligned

    hypotheses = batch.hypotheses.copy()
    for row in rows:
        hypotheses[row] = _reordered(batch, row, profile)
    references = [replace(said, other_references=(), other_turns=()) for said in batch.references]
    return aligned(references, hypotheses, profile)


def _is_open(said: Utterance, heard: Utterance) -> bool:
    ours, theirs = (len({turn.speaker for turn in side.each_turn()}) for side in (said, heard))
    return 1 < theirs <= MAX_SPEAKERS and ours <= MAX_SPEAKERS and turns_overlap(said.each_turn())


def _reordered(batch: Batch, row: int, profile: Profile) -> Utterance:
    from normwer.scoring.speakers.meeting import Meeting

    heard = batch.hypotheses[row]
    # Each raw word is made a turn, so that the order of the scored words tells where it goes.
    words = [replace(turn, text=word.strip()) for turn in heard.each_turn() for word in raw_words(turn.text)]
    if not (reordered := Meeting(heard.id, batch, [row], profile, [words]).reordered):
        return heard
    places = {number: place for place, number in enumerate(dict.fromkeys(reordered[1].turns))}
    # A word that the profile removes stays after its speaker's word before it.
    last: dict[str, int] = {}
    for number, word in enumerate(words):
        last[word.speaker] = places.setdefault(number, last.get(word.speaker, -1))
    text = " ".join([words[number].text for number in sorted(range(len(words)), key=places.__getitem__)])
    return Utterance(heard.id, text, heard.fields, (), heard.alternations)
