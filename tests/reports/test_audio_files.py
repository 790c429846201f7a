import json
import re

import pytest

import normwer
from normwer.analysis.audio import AudioFolder, Clip
from normwer.base.errors import InputError
from normwer.reports.html import html_report
from normwer.utterance import Corpus, Utterance


def result_of(fields_by_id):
    rows = [(Utterance(id, "a", fields), Utterance(id, "a")) for id, fields in fields_by_id.items()]
    return normwer.score_corpus(Corpus(["p"], rows), normwer.load_profile("none"))


@pytest.fixture
def folder_with(tmp_path):
    def made(*files):
        for file in files:
            (tmp_path / "audio" / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "audio" / file).touch()
        return tmp_path / "audio"

    return made


@pytest.mark.parametrize(
    ("id", "fields", "files", "expected"),
    [
        ("u1", None, ["deep/down/u1.FLAC", "u10.wav", "u1.txt"], Clip("deep/down/u1.FLAC")),
        ("u1", None, ["u1.mp3", "u1.wav"], Clip("u1.wav")),
        ("u1.mp3", None, ["u1.mp3", "u1.wav"], Clip("u1.mp3")),
        ("SW1", None, ["sw1.wav"], Clip("sw1.wav")),
        ("caf\u00e9", None, ["cafe\u0301.wav"], Clip("cafe\u0301.wav")),
        ("a.b", None, ["a.b.wav", "a.wav"], Clip("a.b.wav")),
        ("u1", {"audio_filepath": "D:\\data\\b\\x.sph"}, ["a/x.wav", "b/x.wav", "u1.wav"], Clip("b/x.wav")),
        ("u1", {"audio": {"path": "x.wav"}}, ["x.wav"], Clip("x.wav")),
        ("u1", {"recording": "r", "start": 1.0, "end": 2.5}, ["r.wav"], Clip("r.wav", 1, 2.5)),
        ("u1", {"recording": "r", "start": 1.0, "end": 2.5}, ["u1.wav"], Clip("u1.wav")),
        ("u1", {"recording": "r", "start": 1.0, "end": "?"}, ["r.wav"], Clip("r.wav", 1)),
        ("u1", {"recording": "r", "channel": "B"}, ["r-A.wav", "r-B.wav"], Clip("r-B.wav")),
        ("u1", {"path": "x.wav", "start": 1.0, "duration": 2.0}, ["x.wav"], Clip("x.wav", 1, 3, True)),
    ],
)
def test_how_a_file_is_found(folder_with, id, fields, files, expected):
    [found] = AudioFolder(folder_with(*files)).clips([result_of({id: fields})])
    assert found.clips == [expected]


def test_no_utterance_gets_another_ones_file(folder_with):
    folder = folder_with("a/1.wav", "a/2.wav", "b/2.wav", "3.wav")
    [found] = AudioFolder(folder).clips(
        [result_of(dict.fromkeys(["a/1.wav", "b/1.wav", "2", "c/3.wav", "d/3.wav"]))]
    )
    assert found.clips == [Clip("a/1.wav"), None, None, None, None]
    assert (found.unmatched, found.ambiguous) == (["b/1.wav"], ["2", "c/3.wav", "d/3.wav"])


def test_the_data_leads_to_nothing_outside_the_folder(folder_with, tmp_path):
    (tmp_path / "outside.wav").touch()
    paths = [
        "../outside.wav",
        str(tmp_path / "outside.wav"),
        "https://example.invalid/x.wav",
        "javascript:a.wav",
    ]
    result, notes = result_of({f"u{n}": {"audio": path} for n, path in enumerate(paths)}), []
    folder = folder_with("javascript:a.wav")
    page = html_report(result, effects=False, audio=folder, page_folder=folder, on_note=notes.append)
    audio = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])["audio"]
    assert audio == {"folder": "./", "files": ["javascript%3Aa.wav"], "clips": [None, None, None, [0]]}
    assert notes == ["No audio file for 3 of 4 utterances: 'u0', 'u1', 'u2'."]


def test_one_of_several_results_may_have_no_audio(folder_with):
    results = {"with": result_of({"u1": None}), "without": result_of({"u2": None})}
    assert "No audio file for 1 of 1 utterances" in html_report(
        results, audio=folder_with("u1.wav"), effects=False
    )
    with pytest.raises(InputError, match="has no file for 'u2'"):
        html_report(results["without"], audio=folder_with("u1.wav"))


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        (["ana-01.wav"], ["--audio", "audio"], "needs --html"),
        ([], ["--html", "r.html", "--audio", "audio"], "audio: no such folder"),
        (["ana-01.wav"], ["--html", "r.html", "--audio", "audio/ana-01.wav"], "is not a folder"),
        (["ana-01.sph"], ["--html", "r.html", "--audio", "audio"], "has no audio that a browser plays"),
        (["other.wav"], ["--html", "r.html", "--audio", "audio"], "has no file for 'ana-01'"),
        (
            ["a/ana-01.wav", "b/ana-01.wav"],
            ["--html", "r.html", "--audio", "audio"],
            "several files for 'ana-01'",
        ),
    ],
)
def test_refusals(cli, clinic, folder_with, tmp_path, monkeypatch, files, options, message):
    monkeypatch.chdir(tmp_path)
    folder_with(*files)
    refused = cli("score", *clinic, *options)
    assert (refused.exit_code, message in refused.stderr) == (2, True)
    assert not (tmp_path / "r.html").exists()
