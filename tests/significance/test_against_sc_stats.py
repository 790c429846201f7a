import json
import re
import subprocess

import pytest


def by_sc_stats(sctk, folder, commands):
    """Segments, mean, standard deviation and statistic, for the systems that these commands align."""

    def run(*arguments, given=None):
        return subprocess.run(
            [sctk, *arguments], cwd=folder, input=given, capture_output=True, check=True
        ).stdout

    aligned = b"".join(run("sclite", *command, "-f", "0", "-o", "sgml", "stdout") for command in commands)
    run("sc_stats", "-p", "-t", "mapsswe", "-v", "-n", "out", given=aligned)
    line = re.search("MTCH_PR_RESULTS.*", (folder / "out.stats.mapsswe").read_text())[0]
    return [float(re.search(rf"{name}: *([-\d.]+)", line)[1]) for name in ("segs", "mean", "dev", "Stat")]


def by_normwer(cli, *files):
    found = json.loads(cli("compare", *files, "-p", "sclite", "--tests", "mapsswe", "--json").stdout)
    mapsswe = found["comparisons"][0]["mapsswe"]
    return [round(mapsswe[name], 3) for name in ("segments", "mean", "std", "statistic")]


@pytest.mark.parametrize(
    ("folder", "systems"),
    [
        ("librispeech", ["deepgram-nova-3", "parakeet-tdt-0.6b-v2"]),
        ("earnings21/sentences", ["google", "kaldi-librispeech"]),
    ],
)
def test_real_systems(shared, program, cli, tmp_path, folder, systems):
    files = [tmp_path / f"{name}.trn" for name in ("ref", *systems)]
    for file in files:
        lines = (shared / "data" / folder / f"{file.stem}.txt").read_text().splitlines()[:1500]
        file.write_text("".join(f"{text} ({id})\n" for id, _, text in (x.partition(" ") for x in lines)))
    commands = [["-r", files[0], "trn", "-h", file, "trn", file.stem, "-i", "spu_id"] for file in files[1:]]
    assert by_normwer(cli, *files) == by_sc_stats(program("sctk"), tmp_path, commands)


def test_timed_files_with_alternations(shared, program, cli, tmp_path):
    files = [shared / "data/nist" / name for name in ("lvc_ref.stm", "lvc_hyp.ctm", "lvc_hyp2.ctm")]
    commands = [["-r", files[0], "stm", "-h", file, "ctm", file.stem] for file in files[1:]]
    assert by_normwer(cli, *files) == by_sc_stats(program("sctk"), tmp_path, commands)


def test_an_utterance_is_one_segment_where_the_systems_take_different_alternatives(cli, tmp_path):
    texts = {"ref": "a b c { d e / f } g h i", "one": "x b c d e g h x", "two": "a b c f g h i"}
    for name, text in texts.items():
        (tmp_path / f"{name}.trn").write_text(f"{text} (s-1)\n{name} (s-2)\n")
    assert by_normwer(cli, *(tmp_path / f"{name}.trn" for name in texts))[:2] == [2, 1]
