"""The recipes of docs/recipes.md agree with normwer's own results. The docs tests run the page itself."""

import re
import subprocess
from pathlib import Path

import pytest

import normwer

EXAMPLES = Path(__file__).parents[2] / "examples"
PROFILE = "whisper-en"


@pytest.fixture(scope="module")
def sides():
    files = [(EXAMPLES / name).read_text(encoding="utf-8") for name in ("ref.txt", "system-b.txt")]
    return [dict(line.split(" ", 1) for line in text.splitlines()) for text in files]


@pytest.fixture(scope="module")
def rate(sides):
    rate = normwer.wer(*sides, profile=PROFILE)
    assert rate > 0
    return pytest.approx(rate)


def normalized(cli, path, lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    output = path.with_stem(f"{path.stem}-normalized")
    assert cli("normalize", path, "-p", PROFILE, "-o", output).exit_code == 0
    return output


def test_jiwer_transform(package, sides, rate):
    jiwer = package("jiwer")
    words = jiwer.Compose([normwer.load_profile(PROFILE).normalize_all, jiwer.ReduceToListOfListOfWords()])
    texts = [list(side.values()) for side in sides]
    assert jiwer.wer(*texts, reference_transform=words, hypothesis_transform=words) == rate
    assert jiwer.wer("It's $5.", "it is five dollars", words, words) == 0


def test_datasets_map_in_several_processes(package, sides):
    datasets, profile, texts = package("datasets"), normwer.load_profile("en"), list(sides[0].values())
    rows = datasets.Dataset.from_dict({"text": texts}).map(
        lambda batch: {"text": profile.normalize_all(batch["text"])}, batched=True, num_proc=2
    )
    assert list(rows["text"]) == profile.normalize_all(texts)


def test_datasets_fingerprint_follows_the_rules_and_not_their_use(package):
    fingerprint, profile = package("datasets.fingerprint").Hasher.hash, normwer.load_profile(PROFILE)
    before = fingerprint(profile)
    profile("forty-two new words")
    normwer.register("step", "unrelated", normwer.Step)
    assert fingerprint(profile) == before
    assert fingerprint(normwer.load_profile(PROFILE, {"symbols.keep": "%"})) != before


def test_sclite(program, cli, tmp_path, sides, rate):
    reference, hypothesis = (
        normalized(cli, tmp_path / f"{number}.trn", [f"{text} ({key})" for key, text in side.items()])
        for number, side in enumerate(sides)
    )
    options = ["-r", reference, "trn", "-h", hypothesis, "trn", "-i", "spu_id", "-o", "rsum", "stdout"]
    report = subprocess.check_output([program("sctk"), "sclite", *options], text=True)
    _, words, *_, errors, _ = map(int, re.findall(r"\d+", re.search(r"\| Sum .*", report)[0]))
    assert errors / words == rate


def test_meeteval_finds_renamed_speakers(package, cli, tmp_path, sides, rate):
    meeteval = package("meeteval")
    reference, hypothesis = (
        normalized(
            cli,
            tmp_path / f"{number}.stm",
            [f"call 1 {key[:3]}{number} {t} {t + 1} {text}" for t, (key, text) in enumerate(side.items())],
        )
        for number, side in enumerate(sides)
    )
    recordings = meeteval.wer.cpwer(str(reference), str(hypothesis))
    assert recordings["call"].error_rate == rate
