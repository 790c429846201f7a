"""Scores as `csrfilt.sh` followed by `sclite` does."""

from collections.abc import Sequence
from threading import Lock

from normwer.base.errors import NormwerError
from normwer.normalizers.alternations import NULL, Parts, parse_alternations, runs_in
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.sclite_conventions import ScliteConventions
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.glm import Glm
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.sclite.batch import ScliteBatch, Written
from normwer.scoring.alignment.sclite.matcher import Matcher
from normwer.scoring.alignment.sclite.network import network_of
from normwer.scoring.coding import Codec
from normwer.utterance import Row, Utterance


class ScliteAligner:
    """GLM rules read and write braces, so they see whole texts. Later steps see the runs between braces."""

    def __init__(self, profile: Profile) -> None:
        self._conventions = profile.conventions
        steps = profile.normalizer.chain.steps
        filters = [n for n, (_, step) in enumerate(steps, 1) if isinstance(step, Glm) and step.options.rules]
        cut = max(filters, default=0)
        self._filter_steps, self._normalizer = steps[:cut], Normalizer(Chain(steps[cut:]))
        self._filters: dict[tuple[str, str], Normalizer] = {}
        self._lock = Lock()
        self._forget()

    def _forget(self) -> None:
        self._codec = Codec(self._normalizer)
        self._matcher = Matcher(self._codec.words, self._conventions.sclite or ScliteConventions())

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        references, *systems = zip(*rows, strict=True)
        timed = "start" in (references[0].fields or ())
        with self._lock:
            if self._codec.is_full:
                self._forget()
            read = iter(
                self._read(
                    [way for each in references for way in each.each_reference()],
                    ("ref", "stm" if timed else "trn"),
                )
            )
            choices = [[next(read) for _ in range(1 + len(each.other_references))] for each in references]
            return [
                self._batch(choices, self._read(system, ("hyp", "ctm" if timed else "trn")))
                for system in systems
            ]

    def _batch(self, references: list[list[Written]], hypotheses: list[Written]) -> Batch:
        pairs, aligned = [], []
        for choices, heard in zip(references, hypotheses, strict=True):
            tried = [self._matcher.align(said, heard[1], utterance.id) for utterance, said in choices]
            closest = min(range(len(tried)), key=lambda n: tried[n].errors) if len(tried) > 1 else 0
            pairs.append((choices[closest], heard))
            aligned.append(tried[closest])
        return ScliteBatch(pairs, aligned, self._codec.words, self._conventions)

    def _read(self, utterances: Sequence[Utterance], kinds: tuple[str, str]) -> list[Written]:
        texts = [utterance.text for utterance in utterances]
        if self._filter_steps:
            texts = self._filter(kinds).normalize(texts)
        parsed = {
            index: _parsed(text, utterances[index], kinds[0])
            for index, text in enumerate(texts)
            if "{" in text or "}" in text
        }
        runs = list(dict.fromkeys(run for parts in parsed.values() for run in runs_in(parts)))
        coded = self._codec.encode(["" if n in parsed else text for n, text in enumerate(texts)] + runs).words
        codes = dict(zip(runs, coded[len(texts) :], strict=True)) | {NULL: self._codec.code(NULL)}
        return [
            (utterance, network_of(parsed[index], codes.__getitem__) if index in parsed else coded[index])
            for index, utterance in enumerate(utterances)
        ]

    def _filter(self, kinds: tuple[str, str]) -> Normalizer:
        if kinds not in self._filters:
            steps = [(n, Glm(s.options, kinds) if isinstance(s, Glm) else s) for n, s in self._filter_steps]
            self._filters[kinds] = Normalizer(Chain(steps))
        return self._filters[kinds]


def _parsed(text: str, utterance: Utterance, side: str) -> Parts:
    try:
        return parse_alternations(text)
    except NormwerError as error:
        name = "reference" if side == "ref" else "hypothesis"
        raise type(error)(f"the {name} of utterance {utterance.id}: {error}") from None
