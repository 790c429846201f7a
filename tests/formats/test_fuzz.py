"""Damaged files give a result or one of our errors, never a traceback. NORMWER_FUZZ sets how many."""

import io
import json
import os
import random
import re

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from normwer import NormwerError, load_profile
from normwer.formats import InputFile, ReadOptions, open_corpus
from normwer.formats.writing import rewrite

ROUNDS = int(os.environ.get("NORMWER_FUZZ", 80))
PIECES = [
    *'\n\n\n \t,;|"{}[]()/:<>\\@*-#\r\0\ufeff',
    *[
        "-->",
        "nan",
        "1e999",
        "-1",
        "9" * 400,
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "\\ud800",
        "²",
        ";;",
        "&#1114112;",
    ],
    *["<ALT_BEGIN>", "<ALT>", "<ALT_END>", "IGNORE_TIME_SEGMENT_IN_SCORING", "NOTE", "<v a>", "00:01.000"],
    *[
        "id",
        "text",
        "hyp",
        "refs",
        "start",
        "end",
        "duration",
        "recording",
        "channel",
        "path",
        "segments",
        "confidences",
    ],
]
RICHER = {
    "csv": "path,start,end,channel,ref,hyp\na.wav,0,1,A,x y,x\na.wav,1,2,B,z,\n",
    "tsv": 'id\trecording\tstart\tref\thyp\nu1\ttalk\t0\t"x\ny"\tx\nu2\ttalk\t1\tz\t\n',
    "jsonl": '{"recording": "talk", "start": 0, "duration": 1, "refs": ["a", "b"], "hyp": "a"}\n' * 2,
    "json": '{"text": "a", "segments": [{"id": 0, "start": 0, "end": 1, "text": "a"}, '
    '{"start": 1, "end": 2, "text": "b"}]}',
    "stm": "talk A x 0 1 <O> { a / @ } (b)\ntalk A x 1 2 IGNORE_TIME_SEGMENT_IN_SCORING\ntalk B x 0 1 c\n",
    "ctm": "talk A * * <ALT_BEGIN>\ntalk A 0 1 a\ntalk A * * <ALT>\ntalk A * * <ALT_END>\ntalk B 0 1 c;t 1\n",
}


def damaged(text, chance):
    parts = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        place = chance.randrange(len(parts) + 1)
        removed = chance.choice([0, 1, 1, 1, 3, len(parts)])
        parts[place : place + removed] = chance.choices(PIECES + parts[:40], k=chance.randint(0, 2))
    return "".join(parts)


def attempts(path, others, options):
    yield lambda: list(open_corpus(path, [path], options).rows)
    yield lambda: list(open_corpus(path, others, options).rows)
    yield lambda: list(open_corpus(others[0], [path], options).rows)
    yield lambda: list(open_corpus(path, [], options).rows)
    yield lambda: list(open_corpus(others[0], others, ReadOptions(metadata=str(path))).rows)
    yield lambda: rewrite(InputFile(path, options), load_profile("basic"), io.StringIO())


def test_damaged_files(write, sample, format):
    chance = random.Random(format)
    others = [write(f"other.{kind}", sample(kind)[1]) for kind in ("lines", "kaldi", "stm", "ctm", "srt")]
    outcomes = set()
    for _ in range(ROUNDS):
        text = damaged(chance.choice([sample(format)[0], RICHER.get(format, sample(format)[1])]), chance)
        path = write(f"talk.{'txt' if format in ('lines', 'kaldi') else format}", text)
        options = ReadOptions(join=chance.choice(["auto", "auto", "recording", "position"]), extra="insert")
        for attempt in attempts(path, chance.sample(others, chance.randint(1, 2)), options):
            try:
                attempt()
                outcomes.add("read")
            except NormwerError:
                outcomes.add("refused")
            except Exception as error:
                error.add_note(f"{text!r} with join={options.join}")
                raise
    assert outcomes == {"read", "refused"}


KEYS = st.sampled_from(
    [
        *["id", "path", "text", "ref", "refs", "hyp", "words", "start", "end", "duration", "recording"],
        *["channel", "speaker", "confidences", "segments", "transcription", "timestamps", "data"],
    ]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 1.5, float("nan"), 10**400, "", "a", "a b", "1", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
ROWS = st.lists(st.dictionaries(KEYS, VALUES, max_size=5).map(lambda row: {"text": "a"} | row), max_size=3)


@settings(max_examples=2 * ROUNDS, suppress_health_check=list(HealthCheck))
@given(VALUES | ROWS | st.fixed_dictionaries({"segments": ROWS}), st.sampled_from(["auto", "recording"]))
@example([{}], "auto")
def test_json_of_any_shape(write, document, join):
    others = [write("other.stm", RICHER["stm"])]
    for attempt in attempts(write("talk.json", json.dumps(document)), others, ReadOptions(join=join)):
        try:
            attempt()
        except NormwerError as error:
            assert "talk.json" in str(error) or "other.stm" in str(error)


@pytest.mark.parametrize("piece", [" ", "(", "<v ", "{\\", "a;", "1", '"', "\t", "0:", "a_", "<rt>"])
def test_long_runs_do_not_stall_a_pattern(write, sample, format, piece):
    """Work that grew with the square of this length would not finish."""
    lines = sample(format)[0].splitlines()
    lines[min(4, len(lines) - 1) if format == "vtt" else 2] += piece * 120_000
    path = write(f"a.{'txt' if format in ('lines', 'kaldi') else format}", "\n".join(lines))
    try:
        assert open_corpus(path, [path]).size
    except NormwerError as error:
        assert len(str(error)) < 400
