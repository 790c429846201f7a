import pickle
import random
import subprocess

import pytest

from normwer import load_profile, score
from normwer.base.errors import ProfileError
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.resolve import apply_settings
from normwer.normalizers.steps.glm import Glm

HEADER = """;;
* name "test"
* copy_no_hit = 'T'
* case_sensitive = 'F'
"""
RULES = """\
[OK] => [OKAY] / [ ] __ [ ] ;; a comment
[UH] => [%HESITATION] / [ ] __ [ ]
[WORK FORCE] => [WORKFORCE] / [ ] __ [ ]
;; INPUT_DEPENDENT_APPLICATION = "hyp"
[HE'S] => [{HE IS / HE HAS}] / [ ] __ [ ]
"""


@pytest.fixture
def glm(tmp_path):
    def write(rules, header=HEADER):
        (tmp_path / "en.glm").write_text(header + rules, encoding="utf-8")
        return tmp_path / "en.glm"

    return write


def with_glm(path, **settings):
    return load_profile("sclite", {"glm.file": path, **settings})


def both_filters(program, path, lines, side="ref", keep_case=False, hyphens=False):
    flags = ["-s"] * keep_case + ["-dh"] * hyphens
    text = "".join(f"{line} (s-1)\n" for line in lines)
    command = [program("sctk"), "csrfilt.sh", *flags, "-i", "trn", "-t", side, path]
    theirs = subprocess.check_output(command, input=text, encoding="utf-8", timeout=30)
    steps = with_glm(path, **{"glm.keep_case": keep_case, "hyphens.enabled": hyphens}).steps
    chain = [("glm", Glm(steps["glm"].options, (side, "trn")))] + [
        ("hyphens", steps.get("hyphens"))
    ] * hyphens
    ours = Normalizer(Chain(chain)).normalize(lines)
    return [line.upper().split() for line in ours], [
        line.upper().split()[:-1] for line in theirs.splitlines()
    ]


@pytest.mark.parametrize("seed", range(12))
def test_random_rules_rewrite_as_in_csrfilt(program, glm, seed):
    rng = random.Random(seed)

    def text(words):
        return " ".join(rng.choices(["A", "B", "AB", "BA", "a", "A-B", "B-"], k=rng.randint(1, words)))

    contexts = ["", " / [ ] __ [ ]", " / [ ] __ [ ]", " / A __", " / __ [ B]", " / [B ] __ [ ]"]
    rules = [f"[{text(2)}] => [X{n} {text(1)}]{rng.choice(contexts)}\n" for n in range(8)]
    rules.insert(5, f';; INPUT_DEPENDENT_APPLICATION = "{rng.choice(["ref", "hyp", "(trn|stm)", "ctm"])}"\n')
    path = glm("".join(rules), HEADER.replace("'F'", "'T'") if seed % 2 else HEADER)
    lines = [f"{text(6)} ({text(2)}) {text(3)}" if n % 3 else text(8) for n in range(60)]
    ours, theirs = both_filters(program, path, lines, rng.choice(["ref", "hyp"]), seed % 4 > 1, seed % 3 == 0)
    assert ours == theirs


def test_nists_example_rewrites_as_in_csrfilt(program, shared):
    folder = shared / "data/nist"
    lines = [line.rpartition("(")[0] for line in (folder / "csrnab.hyp").read_text().splitlines()]
    lines += ["she's at wal mart ,comma st. louis", "the u. s.'s work force", "{left-brace a }right-brace"]
    ours, theirs = both_filters(program, folder / "example.glm", lines)
    assert ours == theirs


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors"),
    [
        ("okay he has left the workforce", "ok he's left the work force", 0),
        ("he's left", "he is left", 2),
        ("(uh) yes", "yes", 0),
        ("{ ok / fine } then", "okay then", 0),
    ],
)
def test_rules_apply_to_the_sides_they_name(glm, reference, hypothesis, errors):
    profile = with_glm(glm(RULES), **{"scoring.sclite.optional_words": True})
    assert score(reference, hypothesis, profile).words.errors == errors


@pytest.mark.parametrize("rule", ["WE'D => {WE HAD / WE WOULD}", "WE'D => {WE HAD / WE WOULD} / [ ] __ [ ]"])
def test_alternations_survive_where_csrfilt_breaks_them(glm, rule):
    profile = with_glm(glm(rule), **{"scoring.sclite.optional_words": True})
    assert score(["we'd go", "(we'd) go"], ["we would go", "would go"], profile).words.errors == 0


def test_alternations_are_readings_under_other_profiles(glm, tmp_path):
    glm("[HE'S] => [{HE IS / HE HAS}] / [ ] __ [ ]")
    (tmp_path / "own.yaml").write_text(
        "extends: basic\nsteps: [{type: glm, file: en.glm, before: lowercase}]"
    )
    profile = load_profile(tmp_path / "own.yaml")
    assert profile("He's gone.") == "he is gone"
    assert score("He's gone.", "he has gone", profile).words.errors == 0


def test_the_profile_holds_the_rules_and_not_the_path(glm, tmp_path):
    profile = with_glm(glm(RULES))
    assert "en.glm" not in str(profile.document)
    (tmp_path / "own.yaml").write_text("extends: sclite\nsteps: [{name: glm, file: en.glm}]")
    glm("\ufeff;; another comment\r\n" + (HEADER + RULES).replace("\n", "\r\n"), "")
    assert load_profile(tmp_path / "own.yaml").rules_digest == profile.rules_digest
    assert with_glm(glm(RULES.replace("OKAY", "OKEY"))).rules_digest != profile.rules_digest
    (tmp_path / "en.glm").unlink()
    assert pickle.loads(pickle.dumps(profile))("OK") == "okay"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("A -> B", "en.glm:5: expected a GLM rule"),
        ("A => B\n => B", "en.glm:6: a rule needs text"),
        ("A => [{B / C]", "en.glm:5: a { opens"),
        ("* copy_no_hit = 'F'", "en.glm:5: copy_no_hit"),
        (';; INPUT_DEPENDENT_APPLICATION = "wav"', "en.glm:5: expected ref"),
        ("", "en.glm: holds no GLM rules"),
    ],
)
def test_bad_files_are_named_with_the_line(glm, rules, message):
    with pytest.raises(ProfileError, match=message):
        with_glm(glm(rules))


@pytest.mark.parametrize("value", ["'T'", '"F"'])
@pytest.mark.parametrize("between", [": ", " : ", ":", " = ", " "])
def test_a_header_may_use_a_colon(glm, between, value):
    header = f""";;\n* name{between}"x => y"\n* copy_no_hit{between}'T'\n* case_sensitive{between}{value}\n"""
    [rule] = with_glm(glm("OK => OKAY\n", header)).steps["glm"].options.rules
    assert (rule.match, rule.ignore_case) == ("OK", "F" in value)


@pytest.mark.parametrize("value", "TF")
def test_a_header_with_colons_is_read_as_in_csrfilt(program, glm, value):
    header = f""";;\n* name: "x"\n* copy_no_hit : 'T'\n* case_sensitive : '{value}'\n"""
    ours, theirs = both_filters(program, glm("OK => OKAY\n", header), ["ok OK go"], keep_case=True)
    assert ours == theirs


def test_word_lists_can_be_set_from_the_command_line(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yaml").write_text("steps: [{name: terms, type: replace, words: {a: b}}]")
    (tmp_path / "terms.tsv").write_text("mcg\tmicrograms\n")
    result = cli("normalize", "-p", "own.yaml", "--set", "terms.files=terms.tsv", input="a mcg\n")
    assert result.stdout == "b micrograms\n"


def test_settings_from_a_file_reach_only_its_folder(glm, tmp_path):
    document = {"steps": [{"name": "glm", "type": "glm"}]}
    with pytest.raises(ProfileError, match="in or below"):
        apply_settings(document, {"glm.file": glm(RULES)}, tmp_path / "inner")
