import json
from pathlib import Path

import pytest

CLINIC = Path(__file__).parents[2] / "examples" / "clinic"


@pytest.fixture(scope="session")
def clinic():
    """The arguments that score three systems with speakers."""
    files = [CLINIC / f"{name}.txt" for name in ("ref", "cedar", "aspen", "birch")]
    return [*files, "--format", "kaldi", "--metadata", CLINIC / "speakers.csv", "-p", "en"]


@pytest.fixture
def hostile(tmp_path):
    """The arguments for files whose names, ids, fields and texts all try to be more than text."""
    texts = [
        "</script><script>window.ran=1</script>",
        "=1+1",
        "[bold]x[/bold]",
        "\x1b[31mred\x9b\u202e",
        "<img src=x onerror=window.ran=1>",
        '{{ 7*7 }} <!-- "',
    ]
    paths = [
        tmp_path / name
        for name in ("ref.jsonl", "=<img src=x onerror=window.ran=1>\x1b[1m.jsonl", "[bold].jsonl")
    ]
    for shift, path in enumerate(paths):
        rows = (
            {
                "id": text,
                "text": f"{texts[n - shift]} Same" + f" {text}" * 5 * shift,
                "speaker": texts[n % 3],
                "=x": text,
            }
            for n, text in enumerate(texts)
        )
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return paths
