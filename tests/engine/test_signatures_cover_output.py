"""A built-in profile's output may not change under the same signature. Run this file to record new rules."""

import json
import random
from hashlib import sha256
from pathlib import Path

import pytest

import normwer
from normwer.normalizers.loading.names import built_in_names
from normwer.signature import SCORER_VERSION

RECORD = Path(__file__).with_name("recorded_signatures.json")
WORDS = """
It's he'd we're won't dog's U.S. b b c Dr. Lee St. Henry VIII [noise] <unk> (aside) um, a
hundred and five twenty point 0 7 21 115 2020 1,250 1.5 3,50 -3 1/2 9:05 3rd 1er 10% $4.50 €3 km
May 5 Q3 re-open colour OK & example.org École schön l'été Straße ＷｉＦｉ 這個 问题 呃 2024年 3月 100円 です
5개 น้ำ दिल مَرْحَبًا ёлка… "so"
""".split()  # noqa: SIM905


def observed(name):
    """Library versions are left out: this text gives the same words under all that normwer allows."""
    rng, profile = random.Random(0), normwer.load_profile(name)

    def pick():
        return WORDS[int(rng.random() * len(WORDS))]

    texts = [" ".join(pick() for _ in range(4)) for _ in range(300)]
    traces = [profile.explain(text) for text in texts]
    output = [[trace.normalized, [span.others for span in trace.readings]] for trace in traces]
    heard = [" ".join([*(trace.normalized.split()[1:]), pick()]) for trace in traces]
    output += [repr(pair.characters) for pair in normwer.score(texts, heard, profile, "cer").pairs]
    signature = f"{SCORER_VERSION}:{profile.rules_digest[:12]}"
    return {"signature": signature, "output": sha256(json.dumps(output).encode()).hexdigest()[:12]}


def refuse_silent_change(name, now, then):
    is_silent = then and now["signature"] == then["signature"] and now["output"] != then["output"]
    assert not is_silent, f"{name} gives other output under the same signature; raise a version"


@pytest.mark.parametrize("name", built_in_names())
def test_output_is_as_recorded(name):
    now, then = observed(name), json.loads(RECORD.read_text()).get(name)
    refuse_silent_change(name, now, then)
    assert now == then, f"the rules changed; record them with: python {Path(__file__).name}"


if __name__ == "__main__":
    recorded, current = json.loads(RECORD.read_text()), {name: observed(name) for name in built_in_names()}
    for name, now in current.items():
        refuse_silent_change(name, now, recorded.get(name))
    RECORD.write_text(json.dumps(current, indent=2) + "\n")
