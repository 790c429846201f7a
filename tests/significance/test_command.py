import json

import pytest

import normwer


@pytest.fixture
def files(tmp_path):
    def write(**texts):
        for name, lines in texts.items():
            (tmp_path / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))
        return [tmp_path / f"{name}.txt" for name in texts]

    return write


@pytest.fixture
def three(files):
    return files(ref=["a b c"] * 80, good=["a b c"] * 79 + ["a"], poor=["a b x"] * 80, same=["x b c"] * 80)


def test_json(cli, three):
    found = json.loads(cli("compare", *three, "--json", "--samples", 200).stdout)
    first = found["comparisons"][0]
    assert found["signature"].startswith("normwer:")
    assert (len(found["comparisons"]), first["a"], first["b"], first["better"]) == (3, "good", "poor", "good")
    assert {"segments", "mean", "std", "statistic", "p"} <= first["mapsswe"].keys()
    assert first["mcnemar"]["p"] < first["bootstrap"]["p"] < 0.05


def test_matrix(cli, three):
    lines = [" ".join(line.split()) for line in cli("compare", *three).stdout.splitlines()]
    assert {"1 good better better", "2 poor worse ~", "3 same worse ~"} <= set(lines)
    assert lines[-1].startswith("Signature: ")


def test_says_when_segments_are_few(cli, files):
    output = cli("compare", *files(ref=["a b"], x=["a"], y=["b"])).stdout
    assert "MAPSSWE has 50 segments or fewer" in output


def test_only_the_command_line_names_the_flag_for_speakers(cli, files):
    paths = files(ref=["a b"], x=["a"], y=["b"])
    advice = "no speaker for utterance 1; a column or --utt2spk can give it"
    assert f"Not run: Sign, Wilcoxon ({advice})." in cli("compare", *paths).stdout
    assert json.loads(cli("compare", *paths, "--json").stdout)["comparisons"][0]["declined"]["sign"] == advice
    assert advice in cli("compare", *paths, "--resample", "speaker").stderr
    assert "--utt2spk or --metadata can give it" in cli("score", *paths, "--by", "speaker").stderr
    pair = normwer.compare("a b", {"x": "a", "y": "b"}).comparisons[0]
    assert pair.declined["sign"] == advice.replace("--", "")


def test_a_metric_with_a_file(cli, three, files):
    metric = f"keywords={files(terms=['c'])[0]}"
    found = json.loads(cli("compare", *three, "--metric", metric, "--json", "--samples", 500).stdout)
    assert found["options"]["metric"] == "keywords"
    assert [pair["better"] for pair in found["comparisons"]] == ["good", None, "same"]
    assert "|keywords:" in found["signature"]


def test_names_stay_text(cli, files):
    output = cli("compare", *files(ref=["a"], **{"[bold]x": ["a"], "\x1b[2Jy": ["b"]})).stdout
    assert "[bold]x" in output
    assert "\\x1b[2Jy" in output


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (["--tests", "mapswe"], "did you mean 'mapsswe'"),
        (["--alpha", "95"], "as in 0.05"),
        (["--metric", "werr"], "did you mean"),
        (["--resample", "recording"], "no recording"),
    ],
)
def test_bad_options(cli, three, option, message):
    run = cli("compare", *three, *option)
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr


def test_one_system_is_not_enough(cli, three):
    run = cli("compare", *three[:2])
    assert run.exit_code == 2
    assert "two systems" in run.stderr
