import json
import random
from pathlib import Path

import pytest

WORDS = [f"{a}{b}" for a in "bdfgklmnprst" for b in ("al", "ex", "im", "op", "ub")]


class Meetings:
    """Seeded meetings as SegLST, and files of them."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, segments):
        (path := self.folder / name).write_text(json.dumps(segments), "utf-8")
        return Path(path)

    def sides(self, reference, hypothesis):
        return self.write("ref.json", reference), self.write("hyp.json", hypothesis)

    @staticmethod
    def turn(speaker, words, start=None, end=None, recording="m"):
        times = {} if start is None else {"start_time": start, "end_time": end}
        return {"session_id": recording, "speaker": speaker, "words": words, **times}

    def spoken(self, seed, recording="m", speakers=4, turns=12, words=WORDS):
        """Different speakers overlap, and nobody overlaps themselves."""
        rng, free, now, segments = random.Random(seed), {}, 0.0, []
        for _ in range(turns):
            speaker = f"S{rng.randrange(speakers)}"
            start, size = max(now, free.get(speaker, 0.0)), rng.randint(1, 10)
            free[speaker] = end = start + size / 2
            segments.append(self.turn(speaker, " ".join(rng.choices(words, k=size)), start, end, recording))
            now += rng.choice([0.25, 1.0, 2.0])
        return segments

    def recut(self, seed, segments):
        """The same words and speakers under other names, in other segments and another order."""
        rng, cut = random.Random(seed), []
        for each in segments:
            words, start = each["words"].split(), each["start_time"]
            while words:
                size = rng.randint(1, len(words))
                speaker, text = f"spk-{each['speaker'][::-1]}", " ".join(words[:size])
                cut.append(self.turn(speaker, text, start, start + size / 2, each["session_id"]))
                words, start = words[size:], start + size / 2
        rng.shuffle(cut)
        return cut

    def misheard(self, seed, segments, speakers=5):
        """With wrong, lost and added words, and wrong speakers."""
        rng, heard = random.Random(seed), []
        for each in self.recut(seed, segments):
            choices = [
                [[word]] * 8 + [[], [rng.choice(WORDS)], [word, "x"]] for word in each["words"].split()
            ]
            words = " ".join(word for own in choices for word in rng.choice(own))
            speaker = each["speaker"] if rng.random() < 0.8 else f"spk-{rng.randrange(speakers)}S"
            heard.append(each | {"words": words, "speaker": speaker})
        return heard


@pytest.fixture
def meeteval(package):
    """The errors and the length that one of MeetEval's rates finds in two files."""
    rates, io = package("meeteval.wer"), package("meeteval.io")

    def total(rate, sides, **options):
        segments = (io.SegLST(json.loads(side.read_text("utf-8"))) for side in sides)
        found = sum(getattr(rates, rate)(*segments, **options).values())
        return found.errors, found.length

    return total


@pytest.fixture
def meetings(tmp_path):
    return Meetings(tmp_path)
