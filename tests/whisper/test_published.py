import json

import pytest

PUBLISHED = {
    "librispeech": {
        "whisper-large-v3": "1.82",
        "whisper-tiny": "7.47",
        "parakeet-tdt-0.6b-v2": "1.69",
        "deepgram-nova-3": "2.50",
    },
    "earnings21/calls": {
        "google": "14.48",
        "amazon": "15.22",
        "microsoft": "13.34",
        "speechmatics": "13.54",
        "rev-kaldi": "12.59",
        "rev-espnet": "12.90",
        "kaldi-librispeech": "50.46",
    },
}


@pytest.mark.parametrize("corpus", PUBLISHED)
def test_published_rates(cli, shared, corpus):
    files = [shared / "data" / corpus / f"{name}.txt" for name in ("ref", *PUBLISHED[corpus])]
    result = cli("score", *files, "--format", "kaldi", "-p", "whisper-en", "--metrics", "wer", "--json")
    systems = json.loads(result.stdout)["systems"]
    assert {each["name"]: f"{100 * each['metrics']['wer']:.2f}" for each in systems} == PUBLISHED[corpus]
