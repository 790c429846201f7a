import json
import shutil
from pathlib import Path

import pytest

from normwer.protocols import run_protocol, verify_protocol

# As release 0.1.0 wrote it, with twelve speakers of unequal size.
EARLIER = Path(__file__).parent / "format1_speakers"


@pytest.fixture
def earlier(tmp_path):
    return Path(shutil.copytree(EARLIER, tmp_path / "earlier"))


def results(folder):
    return json.loads((folder / "results.json").read_bytes())


def numbers(folder):
    stored = results(folder)
    return stored["gates"], [(each["intervals"], each["comparisons"]) for each in stored["sets"]]


@pytest.mark.parametrize("source", ["protocol.yaml", "stored/lock.json"])
def test_earlier_results_are_verified_by_the_method_that_made_them(earlier, source):
    found = verify_protocol(earlier / source)
    assert found.passed, found


def test_an_earlier_lock_keeps_its_method(earlier):
    run_protocol(earlier / "stored/lock.json", output=earlier / "again")
    assert numbers(earlier / "again") == numbers(earlier / "stored")
    assert verify_protocol(earlier / "again/lock.json").passed


def test_asking_for_another_unit_is_a_difference(earlier):
    protocol = earlier / "protocol.yaml"
    protocol.write_text(
        protocol.read_text().replace("{name: usual,", "{significance: {resample: speaker}, name: usual,")
    )
    assert {"protocol", "number"} <= {each.kind for each in verify_protocol(protocol).differences}


def test_a_new_run_resamples_speakers_and_records_it(earlier):
    assert [gate["passed"] for gate in results(earlier / "stored")["gates"]] == [False, True, False]
    run = run_protocol(earlier / "protocol.yaml")
    assert [(gate.passed, "resampling speakers" in gate.finding) for gate in run.gates] == [(True, True)] * 3
    usual = results(earlier / "stored")["sets"][0]
    assert (usual["resampling"]["unit"], usual["resampling"]["units"]) == ("speaker", 12)
    assert usual["comparisons"][0]["test"] == "bootstrap"
    assert verify_protocol(earlier / "protocol.yaml").passed
