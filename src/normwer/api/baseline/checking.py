"""Holds a stored file against this run: its references, its texts and its counts."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec.structs import astuple, replace
from rapidfuzz.distance import Levenshtein

from normwer.api.baseline.joining import Entry
from normwer.api.calls import score_corpus
from normwer.api.result import LanguageResults, Result
from normwer.base.errors import quoted, some
from normwer.formats import ReadOptions
from normwer.formats.stored import Stored, signature_parts
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.reports.cells import texts_behind
from normwer.scoring.alignment.batch import Pair
from normwer.signature import sign
from normwer.utterance import Corpus, Row, Utterance

# Unrelated sentences of one language have about a quarter of their letters in common.
_LEAST_LIKENESS = 0.5
_ORIGINAL = "give the old system's own output"


def check_references(rows: list[Row], entries: Mapping[str, Entry], stored: Stored) -> Iterator[str]:
    """A corrected reference gets a note. References of other speech are refused."""
    known = [(said, entries[said.id]) for said, *_ in rows if said.id in entries]
    if not (changed := [(said, entry) for said, entry in known if not _has_reference(entry, said)]):
        return
    present = {_spaced(said.text) for said, _ in changed}
    misplaced = [
        (said, entry)
        for said, entry in changed
        if _spaced(entry.references[0]) in present or not _are_alike(entry.references[0], said.text)
    ]
    # Numbers may be those of lines, which a single line more or less puts out of step.
    are_numbered = all(said.id.isdecimal() for said, _ in known)
    if misplaced and (are_numbered or 2 * len(misplaced) > len(known)):
        said, entry = misplaced[0]
        raise entry.row.error(
            f"was scored against other references: utterance {said.id} was {quoted(entry.references[0])}, "
            f"and is now {quoted(said.text)}; use the reference that it was scored against, or {_ORIGINAL}"
        )
    yield (
        f"References that have changed since {stored.path} was written: {len(changed):,} "
        f"({some(said.id for said, _ in changed)}). Both systems are scored against the present ones."
    )


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _has_reference(entry: Entry, said: Utterance) -> bool:
    """Of several references, the file holds the closest."""
    if said.text == entry.references[0]:
        return True
    return not set(map(_spaced, entry.references)).isdisjoint(
        map(_spaced, (said.text, *said.other_references))
    )


def _are_alike(old: str, new: str) -> bool:
    return bool(
        Levenshtein.normalized_similarity(old.casefold(), new.casefold(), score_cutoff=_LEAST_LIKENESS)
    )


def settle_texts(
    rows: list[Row], entries: Mapping[str, Entry], stored: Stored, profile: Profile | AutoProfile
) -> Iterator[str]:
    """Where a cell can stand for several texts, put into `rows` the one that gives the stored words."""
    # Under `auto`, an extra utterance has no fields that would say how to score it alone.
    doubtful = [
        (place, entry)
        for place, (said, *_) in enumerate(rows)
        if (entry := entries.get(said.id))
        and len(entry.hypotheses) > 1
        and (said.fields or isinstance(profile, Profile))
    ]
    tries = [
        (replace(rows[place][0], id=f"{place} {text}"), replace(rows[place][1], text=text))
        for place, entry in doubtful
        for text in entry.hypotheses
    ]
    if not tries:
        return
    scored = score_corpus(Corpus(["old"], tries), profile, "ser")
    pairs = iter(scored.pairs if isinstance(scored, Result) else scored.pairs_of("old"))
    unsettled = []
    for place, entry in doubtful:
        own = [next(pairs) for _ in entry.hypotheses]
        then = texts_behind(str(entry.row.cells.get("hypothesis_normalized", "")))
        fitting = [pair for pair in own if _words(pair) in then]
        said, _, new = rows[place]
        if fitting:
            # The stored words have the same two readings, so the counts may have to decide.
            best = max(fitting, key=lambda pair: astuple(pair.counts) == entry.row.counts)
            rows[place] = said, best.hypothesis, new
        elif len(set(map(_words, own))) > 1:
            unsettled.append(said.id)
    if unsettled:
        yield (
            f"In {stored.path}, a leading apostrophe or an escape such as \\n was taken for normwer's, "
            f"though it could be the text's own: {some(unsettled)}. A .jsonl file leaves no such doubt."
        )


def _words(pair: Pair) -> str:
    return " ".join(pair.hypothesis_words)


def check_counts(
    result: Result | LanguageResults, entries: Mapping[str, Entry], stored: Stored
) -> Iterator[str]:
    """The same texts under the same rules must give the stored counts. Other rules get a note."""
    parts_of = cache(signature_parts)
    others: dict[str, None] = {}
    for own in [result] if isinstance(result, Result) else result.languages.values():
        # The rest of a signature says which utterances and metrics were scored, and changes no row's counts.
        rules = signature_parts(str(sign(own.profile))).items()
        changed = []
        for pair in own.systems[0].pairs:
            if (entry := entries.get(pair.id)) is None:
                continue
            if not rules <= parts_of(entry.row.signature).items():
                others[entry.row.signature] = None
            elif not entry.is_joined and pair.reference.text in entry.references:
                _require_counts(pair, entry)
            elif not entry.is_joined:
                changed.append(pair)
        for pair in _against_stored_references(changed, entries, own.profile):
            _require_counts(pair, entries[pair.id])
    if others:
        first, *more = others
        yield (
            f"The texts in {stored.path} were scored again under this run's rules, so their score may not be "
            f"the stored one. That had the signature {first}" + f" and {len(more)} more" * bool(more)
        )


def _against_stored_references(
    pairs: list[Pair], entries: Mapping[str, Entry], profile: Profile
) -> list[Pair]:
    """A reference that seems corrected may have been damaged in the file, and its hypothesis with it."""
    rows: list[Row] = []
    for pair in pairs:
        said, text = pair.reference, entries[pair.id].references[0]
        rows.append((Utterance(said.id, text, said.fields, (), said.alternations), pair.hypothesis))
    return score_corpus(Corpus(["old"], rows), profile, "ser").pairs if rows else []


def _require_counts(pair: Pair, entry: Entry) -> None:
    if (now := astuple(pair.counts)) != entry.row.counts:
        found, kept = ("C {}, S {}, D {}, I {}".format(*counts) for counts in (now, entry.row.counts))
        raise entry.row.error(
            f"utterance {pair.id} was stored with {kept}, but its texts give "
            f"{found} under the same rules. An editor or a spreadsheet may have changed them; "
            f"use the file as it was written, or {_ORIGINAL}"
        )


def joining_notes(entries: Mapping[str, Entry], stored: Stored, options: ReadOptions) -> Iterator[str]:
    if any(entry.is_joined for entry in entries.values()):
        yield f"The rows of {stored.path} were joined into whole recordings, as this run scores them."
    # The file has an empty text for a hypothesis that was missing, which is how deleting it scores it.
    was_deleting = signature_parts(stored.rows[0].signature).get("missing") == "delete"
    empty = [id for id, entry in entries.items() if entry.row.reference and not entry.hypotheses[0]]
    if empty and was_deleting and options.missing != "delete":
        yield (
            f"Empty hypotheses in {stored.path} count as deletions, since it does not say which were "
            f"missing: {len(empty):,} ({some(empty)})."
        )
