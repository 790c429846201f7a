"""trn, STM and CTM. sclite is the oracle for which segment takes a word."""

import random
import re
import subprocess

import pytest

from normwer import InputError
from normwer.formats import open_corpus, read


def test_trn(write):
    path = write("a.trn", ";; note\n{ a / b } (uh) c;tag d\\;e f; (Ana-x_1)\n(4T0C0201)\ng (bo_2 -1234)\n")
    assert [(u.id, u.text, u.fields["speaker"], u.alternations) for u in read(path)] == [
        ("Ana-x_1", "{ a / b } (uh) c d\\;e f;", "ana", True),
        ("4T0C0201", "", "4t0", True),
        ("bo_2", "g", "bo", True),
    ]


def test_stm_and_ctm_fields(write):
    reference = write("a.stm", "talk 1 ana 1 2.5 <O,F> a b\ntalk 1 bo 1 2.5\n")
    (said, heard), (other, _) = open_corpus(
        reference, [write("a.ctm", "TALK A 1.5 .2 b 0.5\ntalk a 1 .2 a 1\n")]
    ).rows
    assert said.fields == {
        "recording": "talk",
        "channel": "1",
        "speaker": "ana",
        "start": 1,
        "end": 2.5,
        "duration": 1.5,
        "labels": ["O", "F"],
    }
    assert (heard.text, heard.fields) == ("a b", {"confidences": [1, 0.5]})
    assert other.id == said.id + "#2"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.trn", "a (u1)\n{ a / b (u2)", ":2: a { opens"),
        ("a.stm", "f A s 2 1 a", ":1: a segment ends at 1 s"),
        ("a.stm", "f A s 0 nan a", ":1: the end should be in seconds"),
        ("a.ctm", "f A 0 1 two words", ":1: a CTM line has one word"),
        ("a.ctm", "f A 0 1 a\nf A * * <ALT_BEGIN>\nf A 0 1 a", ":2: an <ALT_BEGIN> has no"),
        ("a.ctm", "f A * * <ALT>", ":1: an <ALT> or"),
    ],
)
def test_bad_files(write, name, content, message):
    with pytest.raises(InputError, match=name + message):
        list(read(write(name, content)))


def test_recordings_on_one_side_only(write):
    reference = write("a.stm", "f A s 0 1 a\ng A s 0 1 b\nh A s 0 1 IGNORE_TIME_SEGMENT_IN_SCORING")
    assert open_corpus(reference, [write("a.ctm", "f A 0 1 a\nh A 0 1 c")]).missing == {
        "a": ["g-A-0.000-1.000"]
    }
    with pytest.raises(InputError, match="lacks: 'f-B'"):
        open_corpus(reference, [write("a.ctm", "f B 0 1 a")])


def test_ignored_time_is_left_out_of_whole_recordings(write, paired):
    reference = write("a.stm", "f A s 0 1 a\nf A s 1 5 ignore_time_segment_in_scoring\nf A s 5 6 b\n")
    hypothesis = write("b.stm", "f A s 0 0.5 a\nf A s 2 3 noise\nf A s 5 5.5 b\n")
    assert paired(reference, hypothesis) == [("f", "a b", "a b")]
    with pytest.raises(InputError, match="has no times"):
        paired(reference, write("b.txt", "a noise b"))


def random_recording(chance, name):
    segments, time = [], 0
    for number in range(chance.randint(1, 6)):
        time += chance.choice([1, 10, 30])
        text = "IGNORE_TIME_SEGMENT_IN_SCORING" if chance.random() < 0.2 else "ref"
        segments.append(
            f"{name} A {name}s{number} {time / 100} {(time + chance.choice([10, 30, 50])) / 100} {text}"
        )
    words = []
    for number, start in enumerate(sorted(chance.sample(range(0, 200, 5), chance.randint(1, 12)))):
        word = f"{name} A {start / 100} {chance.choice([0, 0.02, 0.1, 0.2, 0.6])} w{number}"
        if chance.random() < 0.15:
            twin = f"{name} A {start / 100} {chance.choice([0.1, 0.4])} w{number}"
            word = "\n".join(
                [f"{name} A * * <ALT_BEGIN>", word, f"{name} A * * <ALT>", twin, f"{name} A * * <ALT_END>"]
            )
        words.append(word)
    return segments, words


def test_words_go_to_the_segments_that_sclite_gives_them(write, program):
    chance = random.Random(4)
    recordings = [random_recording(chance, f"f{number:04}") for number in range(600)]
    segments, words = ([line for each in recordings for line in each[side]] for side in (0, 1))
    write("sorted.stm", "\n".join(segments) + "\n")
    write("sorted.ctm", "\n".join(words) + "\n")
    command = [
        program("sctk"),
        "sclite",
        "-r",
        "sorted.stm",
        "stm",
        "-h",
        "sorted.ctm",
        "ctm",
        "-o",
        "pra",
        "stdout",
    ]
    report = subprocess.check_output(command, text=True).lower()
    expected = {
        speaker: re.findall(r"w\d+", heard)
        for speaker, heard in re.findall(r"id: \((\w+)-(?s:.*?)\nhyp:(.*)", report)
    }

    chance.shuffle(segments)
    chance.shuffle(words)
    rows = open_corpus(write("ref.stm", "\n".join(segments)), [write("hyp.ctm", "\n".join(words))]).rows
    found = {
        said.fields["speaker"]: list(dict.fromkeys(re.findall(r"w\d+", heard.text))) for said, heard in rows
    }
    assert len(found) > 1000
    assert found == expected


@pytest.mark.parametrize(
    ("name", "expected"), [("lvc_ref.stm", (1779, 540, 226, 171)), ("lvc_refe.stm", (1672, 503, 212, 165))]
)
def test_nist_counts(shared, counts, name, expected):
    assert counts(shared / "data/nist" / name, shared / "data/nist/lvc_hyp.ctm", profile="sclite") == expected
