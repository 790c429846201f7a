"""normwer diff where the old system is what `score --utterances` stored."""

import csv
import gzip
import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.reports.cells import texts_behind
from normwer.reports.exports import write_csv

CLINIC = Path(__file__).parents[2] / "examples" / "clinic"
REF, ASPEN, BIRCH, CEDAR = (CLINIC / f"{name}.txt" for name in ("ref", "aspen", "birch", "cedar"))
RELEASED = Path(__file__).parent / "stored_by_0_1_0"
KALDI = ("--format", "kaldi")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, *lines):
    Path(name).parent.mkdir(exist_ok=True)
    texts = (line if isinstance(line, str) else json.dumps(line) for line in lines)
    Path(name).write_text("".join(f"{text}\n" for text in texts), "utf-8")
    return name


def by_id(name, *texts):
    return write(name, *({"id": f"u{number}", "text": text} for number, text in enumerate(texts, 1)))


def findings(printed):
    """All but the inputs, the notes, and what a stored file cannot know of how its system was paired."""
    if "languages" in printed:
        return list(map(findings, printed["languages"]))
    scores = [(each["metrics"], each.get("words")) for each in printed["systems"]]
    tests = [
        {k: v for k, v in each.items() if k not in ("a", "b", "better", "verdict")}
        for each in printed["comparisons"]
    ]
    left_out = ("inputs", "notes", "left_out", "systems", "comparisons", "intervals", "verdict")
    return scores, tests, {key: value for key, value in printed.items() if key not in left_out}


@pytest.fixture
def store(cli):
    def run(*arguments, to="stored.csv"):
        scored = cli("score", *arguments, "--utterances", to)
        assert scored.exit_code == 0, scored.stderr
        return to

    return run


@pytest.fixture
def same(cli):
    """Requires the same findings from the stored file as from the original, and gives the notes."""

    def check(reference, old, stored, new, *options, choice=()):
        runs = [
            cli("diff", reference, *own, new, "--json", "--top", 0, *options)
            for own in ([old], [stored, *choice])
        ]
        assert runs[0].exit_code == runs[1].exit_code != 2, runs[0].stderr + runs[1].stderr
        original, again = (json.loads(run.stdout) for run in runs)
        assert findings(again) == findings(original)
        return " ".join(again["notes"])

    return check


@pytest.fixture
def refusal(cli):
    def run(*arguments, input=None):
        refused = cli("diff", *arguments, input=input)
        assert (refused.exit_code, refused.stdout) == (2, "")
        return refused.stderr

    return run


@pytest.mark.parametrize("name", ["stored.csv", "stored.jsonl"])
def test_it_gives_what_the_original_gives(store, same, name):
    options = ("-p", "en", *KALDI, "--metadata", CLINIC / "speakers.csv")
    assert same(REF, BIRCH, store(REF, BIRCH, *options, to=name), CEDAR, *options) == ""


def test_python_takes_its_path(store):
    stored = Path(
        store(write("ref.txt", "a b", "c d"), write("old.txt", "a x", "c d"), write("b.txt", "a", "c"))
    )
    found = normwer.diff(["a b", "c d"], stored, ["a b", "c"], old_system="old")
    assert ([each.id for each in found.worse], [each.id for each in found.better]) == (["2"], ["1"])
    with pytest.raises(normwer.InputError, match=r"choose with old_system=\.\.\. from 'old', 'b'"):
        normwer.diff(["a b", "c d"], stored, ["a b", "c"])


@pytest.mark.parametrize("name", ["old.csv", "old.jsonl"])
def test_files_of_the_first_release_are_scored_again(same, name):
    notes = same(
        RELEASED / "ref.txt", RELEASED / "old.txt", RELEASED / name, RELEASED / "new.txt", "-p", "en", *KALDI
    )
    assert "scored again" in notes
    assert "normwer:1|profile:en" in notes


def test_another_profile_is_named(cli, store, same):
    assert "profile:none" in same(REF, BIRCH, store(REF, BIRCH, "-p", "none"), CEDAR, "-p", "en")
    assert "were scored again" in cli("diff", REF, "stored.csv", CEDAR, "-p", "en").stdout


def test_it_is_known_by_its_content(store, same):
    files = write("ref.txt", "a b", "c d"), write("old.txt", "a", "c d"), write("new.txt", "a b", "x")
    stored = Path(store(*files[:2], to="stored.jsonl"))
    Path("stored.jsonl.gz").write_bytes(gzip.compress(stored.read_bytes()))
    for name in ("stored.jsonl.gz", stored.rename("baseline.txt")):
        assert same(*files[:2], name, files[2], "--format", "lines") == ""


def test_a_transcript_that_only_has_its_words_is_none(cli):
    rows = [{"id": "u1", "reference_text": "two substitutions"}]
    Path("ref.json").write_text(json.dumps({"data": rows}, indent=2))
    assert cli("diff", "ref.json", by_id("a.jsonl", "two"), by_id("b.jsonl", "two")).exit_code == 0


def test_only_the_old_system_may_be_stored_and_not_in_a_pipe(store, refusal):
    files = write("ref.txt", "a b"), write("old.txt", "a")
    stored = store(*files, to="stored.jsonl")
    assert "only the old system" in refusal(*files, stored)
    assert "pipe" in refusal(files[0], "-", files[1], "--format", "lines", input=Path(stored).read_text())


def test_one_of_several_systems_is_chosen(store, same, refusal):
    stored = store(REF, ASPEN, BIRCH)
    assert "choose with --old-system from 'aspen', 'birch'" in refusal(REF, stored, CEDAR)
    assert "has no system 'oak'" in refusal(REF, stored, CEDAR, "--old-system", "oak")
    same(REF, BIRCH, stored, CEDAR, choice=("--old-system", "birch"))


def test_it_may_have_the_name_of_the_new_system(cli, store):
    assert "Old     aspen (stored)" in cli("diff", REF, store(REF, ASPEN), ASPEN).stdout


@given(st.text("'=-@ \\nx1b\t\n\x1b\u2028é", max_size=6) | st.text())
def test_each_reading_of_a_cell_is_written_as_that_cell(text):
    def cell(text):
        write_csv(file := io.StringIO(), [{"text": text}])
        return list(csv.reader(io.StringIO(file.getvalue())))[1][0]

    readings = texts_behind(cell(text))
    assert cell(readings[0]) == cell(text)
    assert text in readings or "\\" in text


def test_what_the_csv_writer_did_is_undone(store, same):
    texts = ["-5 degrees", "=a b", "a\nb\tc", "a \x1b b", "'tis so", "'-5 c", r"a\nb c", r"c:\x41 d"]
    reference, new = by_id("ref.jsonl", *texts), by_id("new.jsonl", *["x"] * len(texts))
    old = by_id("old.jsonl", *texts)
    assert same(reference, old, store(reference, old, "-p", "none"), new, "-p", "none") == ""


def test_a_doubtful_cell_is_named_where_nothing_settles_it(store, cli):
    reference, old = by_id("ref.jsonl", "A b"), by_id("old.jsonl", "A\nb")
    shown = cli("diff", reference, store(reference, old), old, "-p", "none").stdout
    assert "could be the text's own: 'u1'" in shown


def test_a_changed_text_is_refused(store, refusal):
    reference, old = by_id("ref.jsonl", "a", "007"), by_id("old.jsonl", "a", "007")
    stored = Path(store(reference, old))
    stored.write_text(stored.read_text().replace('"007","007",', '"007",7,', 1))
    assert "stored.csv:3: utterance u2 was stored with C 1, S 0" in refusal(reference, stored, old)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",1\n", ",2\n", "stored.csv:2: has format 2"),
        ('"u1",1,1', '"u1",1,"x"', "stored.csv:2: 'correct' should be a whole number"),
        ('"u2"', '"u1"', "stored.csv:3: duplicate id 'u1'"),
        ('"deletions"', '"d"', "stored.csv:2: holds stored utterances, but lacks 'deletions'"),
    ],
)
def test_damage_is_refused_with_its_line(store, refusal, old, new, message):
    reference = by_id("ref.jsonl", "a", "b")
    stored = Path(store(reference, reference))
    stored.write_text(stored.read_text().replace(old, new))
    assert message in refusal(reference, stored, reference)


def test_as_a_spreadsheet_saves_it(store, same):
    header, *rows = csv.reader(io.StringIO(Path(store(REF, BIRCH, "-p", "en")).read_text("utf-8")))
    with open("saved.csv", "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *reversed(rows), [""] * len(header)])
    assert same(REF, BIRCH, "saved.csv", CEDAR, "-p", "en") == ""


def test_letters_that_an_encoding_has_lost_are_no_corrected_reference(store, refusal):
    reference = by_id("ref.jsonl", "good morning Wałęsa")
    stored = Path(store(reference, reference))
    stored.write_bytes(stored.read_text("utf-8").encode("ascii", "replace"))
    assert "stored.csv:2: utterance u1 was stored with C 3" in refusal(reference, stored, reference)


def test_a_text_that_excel_has_cut_is_refused(store, refusal):
    reference = by_id("ref.jsonl", "word " * 7000)
    stored = Path(store(reference, reference))
    stored.write_text(stored.read_text().replace("word " * 7000, ("word " * 7000)[:32_767]))
    assert "stored.csv:2: has a text of 32,767 characters" in refusal(reference, stored, reference)


def test_a_corrected_reference_counts_for_both(store, same):
    old, new = by_id("old.jsonl", "good morning", "see you"), by_id("new.jsonl", "good evening", "see you")
    stored = store(by_id("ref.jsonl", "good mourning", "see you"), old)
    notes = same(by_id("ref.jsonl", "good morning", "see you"), old, stored, new)
    assert "References that have changed since stored.csv was written: 1 ('u1')" in notes


def test_another_test_set_with_the_same_ids_is_refused(store, refusal):
    stored = store(*[by_id("ref.jsonl", "good morning", "see you")] * 2)
    other = by_id("other.jsonl", "take two tablets", "call the nurse")
    assert "stored.csv:2: was scored against other references" in refusal(other, stored, other)


def test_lines_that_have_moved_are_refused(store, refusal):
    lines = ["stop", "wait", "go on", "turn on light a", "turn on light b"]
    stored = store(*[write("ref.txt", *lines)] * 2)
    moved = write("ref.txt", *lines[:3], lines[4], lines[3])
    assert "stored.csv:5: was scored against other references" in refusal(moved, stored, moved)


def test_missing_and_skipped_hypotheses(store, same, refusal, cli):
    reference, new = by_id("ref.jsonl", "a b", "c d", "e f"), by_id("new.jsonl", None, "c d", "e x")
    old = by_id("old.jsonl", "a b", None, "e f")
    same(reference, old, store(reference, old), new)
    assert "count as deletions" in cli("diff", reference, "stored.csv", new, "--missing", "skip").stdout
    stored = store(reference, old, "--missing", "skip")
    assert "has no row for 'u2'" in refusal(reference, stored, new)
    assert same(reference, old, stored, new, "--missing", "skip") == ""


@pytest.mark.parametrize("choice", ["ignore", "insert"])
def test_extra_hypotheses(store, same, refusal, choice):
    reference, old = by_id("ref.jsonl", "a b"), by_id("old.jsonl", "a b", "x", "y")
    new = write(
        "new.jsonl", {"id": "u1", "text": "a"}, {"id": "u9", "text": "z"}, {"id": "u3", "text": "y y"}
    )
    stored = store(reference, old, "--extra", "insert")
    same(reference, old, stored, new, "--extra", choice)
    assert "has ids that the reference lacks: 'u2', 'u3'" in refusal(reference, stored, reference)


def test_several_references(store, same):
    reference, other = by_id("ref.jsonl", "a b", "c d"), by_id("other.jsonl", "x y z", "c d")
    old, options = by_id("old.jsonl", "x y", "c"), ("--other-reference", other)
    assert same(reference, old, store(reference, old, *options), reference, *options) == ""


def test_a_systems_own_fields_come_back(store, same):
    reference = write("ref.jsonl", {"id": "u1", "text": "a", "duration": 4})
    old, new = (write(f"{n}.jsonl", {"id": "u1", "text": "a", "processing_time": n}) for n in (1, 2))
    same(reference, old, store(reference, old), new, "--metric", "rtf")


def test_segments_and_whole_recordings(store, same):
    reference = write("ref.stm", "call A ann 0 2 good morning", "call A ann 2 4 see you", "talk A bo 0 1 yes")
    words = ["call A 0 1 good", "call A 1 1 evening", "call A 2.5 1 see", "talk A 0 1 yes"]
    timed, again = write("timed.ctm", *words), write("again.ctm", *words[1:])
    whole = write("whole.jsonl", {"id": "call", "text": "good morning sea you"}, {"id": "talk", "text": "no"})
    assert same(reference, timed, store(reference, timed), again) == ""
    assert "joined into whole recordings" in same(reference, timed, "stored.csv", whole)
    assert same(reference, whole, store(reference, whole), timed) == ""


def test_lines_joined_into_one_text(store, same):
    files = write("ref.txt", "a b", "c d"), write("old.txt", "a", "c d")
    same(*files, store(*files), write("new.txt", "a b c x"), "--join", "recording")


def test_speakers_are_not_stored(store, same, refusal):
    reference = write("ref.stm", "m A ann 0 2 good morning", "m A bo 1 3 hello")
    heard = write("heard.stm", "m A x 0 2 good evening", "m A y 1 3 hello")
    stored = store(reference, heard)
    assert "does not store who said what" in refusal(reference, stored, heard)
    assert "does not store who said what" in refusal(reference, stored, heard, "--metric", "cpwer")
    same(reference, heard, stored, heard, "--metric", "wer")


def test_languages_without_ids(store, same):
    said = [("zh", "你好"), ("de", "3 Katzen"), ("zh", "世界"), ("de", "guten Tag")]
    reference = write("ref.jsonl", *({"language": language, "text": text} for language, text in said))
    old, new = (
        write("old.txt", "你号", "drei Katzen", "世界", "Tag"),
        write("new.txt", "你好", "Katzen", "世", "Tag"),
    )
    assert same(reference, old, store(reference, old, "-p", "auto"), new, "-p", "auto") == ""


@pytest.mark.parametrize("has_ids", [True, False])
def test_the_folder_that_shards_give(store, same, has_ids):
    texts = [("a b", "a", "a b"), ("c d", "c d", "c"), ("e f", "e x", "e f"), ("g h", "g h", "x")]
    keys = [{"id": f"u{number}"} if has_ids else {} for number in range(len(texts))]
    rows = [key | {"ref": said, "hyp": heard} for key, (said, heard, _) in zip(keys, texts, strict=True)]
    for name, own in (("0", rows[:2]), ("1", []), ("2", rows[2:])):
        write(f"shards/{name}.jsonl", *own)
    reference, old, new = (
        write(f"{name}.jsonl", *(key | {"text": own[side]} for key, own in zip(keys, texts, strict=True)))
        for side, name in enumerate(("ref", "old", "new"))
    )
    assert same(reference, old, store("shards", to="counts"), new) == ""


def test_real_calls(shared, store, same):
    reference, old, new = (
        shared / "data" / "nist" / name for name in ("lvc_refe.stm", "lvc_hyp.ctm", "lvc_hypc.ctm")
    )
    assert same(reference, old, store(reference, old, "-p", "sclite"), new, "-p", "sclite") == ""
