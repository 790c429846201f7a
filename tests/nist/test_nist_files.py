import json

import pytest

BOTH = ["--set", "scoring.sclite.fragments=true", "--set", "scoring.sclite.optional_words=true"]
TRN = ["--format", "trn"]


def scored(cli, folder, reference, hypothesis, *options):
    result = cli("score", folder / reference, folder / hypothesis, "-p", "sclite", "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["systems"][0]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "options", "counts"),
    [
        ("csrnab.ref", "csrnab.hyp", TRN, [1406, 1263, 131, 12, 26]),
        ("lvc_ref.stm", "lvc_hyp.ctm", [], [1779, 1013, 540, 226, 171]),
        ("lvc_refe.stm", "lvc_hyp.ctm", [], [1672, 957, 503, 212, 165]),
        ("tests.ref", "tests.hyp", TRN, [266, 139, 79, 48, 40]),
        ("tests.ref", "tests.hyp", TRN + BOTH, [266, 178, 75, 13, 33]),
    ],
)
def test_counts_are_sclites(cli, shared, reference, hypothesis, options, counts):
    system = scored(cli, shared / "data/nist", reference, hypothesis, *options)
    assert list(system["words"].values()) == counts


def test_confidences_score_as_in_sclite(cli, shared):
    system = scored(cli, shared / "data/nist", "lvc_ref.stm", "lvc_hypc.ctm", "--metrics", "nce")
    assert round(system["metrics"]["nce"], 3) == 0.205
