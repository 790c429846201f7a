import json
import multiprocessing
import random

import pytest

SPOKEN = "the cat sat on a mat it's 2020 twenty $5 five dollars colour color um Dr. doctor 1.5 point one"
WORDS = SPOKEN.split()


@pytest.fixture(scope="session")
def records():
    """Rows with two systems, numbers to reconcile, new words throughout and some missing hypotheses."""

    def make(count, seed=0):
        chance = random.Random(seed)

        def heard(said):
            words = [chance.choice(WORDS) if chance.random() < 0.2 else word for word in said]
            return None if chance.random() < 0.02 else " ".join(words[chance.randrange(2) :])

        rows = []
        for number in range(count):
            said = [*chance.choices(WORDS, k=chance.randrange(12)), "".join(chance.choices("abcdefg", k=5))]
            texts = {"ref": " ".join(said), "hyp1": heard(said), "hyp2": heard(said)}
            rows.append({"id": f"u{seed}-{number}", **texts, "speaker": f"s{number % 3}"})
        return rows

    return make


@pytest.fixture(scope="session")
def write_table():
    def write(path, rows):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".parquet":
            import pyarrow.parquet

            pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
        else:
            path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    return write


@pytest.fixture
def shards(tmp_path, records, write_table):
    for number in range(5):
        write_table(tmp_path / f"shards/part-{number}.jsonl", records(60, number))
    return tmp_path / "shards"


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", 5000)


@pytest.fixture(params=sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def start_method(request):
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield request.param
    multiprocessing.set_start_method(before, force=True)
    assert not multiprocessing.active_children()
