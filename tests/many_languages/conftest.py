import json
import random
from pathlib import Path

import pytest

# For each language: the ways in which data sets name it, and what is said with what may be heard for it.
LANGUAGES = {
    "de": (
        ["de", "de_DE", "German"],
        {"Ich habe 3 Äpfel.": "ich habe drei äpfel", "Das kostet 20 €.": "das kostet dreißig euro"},
    ),
    "en": (
        ["en", "en-US"],
        {"Um, it costs $5.": "it costs five dollars", "Good morning!": "good evening all"},
    ),
    "ko": (["ko_kr", "Korean"], {"사과 세 개": "사과 세개", "안녕하세요": "안녕하세오"}),
    "zh": (["cmn_hans_cn", "Chinese"], {"我有3个苹果。": "我有三个平果", "今天天气很好": "今天天气好"}),
}


class Mixed:
    """Interleaved rows of two systems, some without a hypothesis, in the working folder."""

    def __init__(self):
        chance, self.rows, self.language_of = random.Random(0), [], {}
        for number in range(120):
            language = chance.choice(list(LANGUAGES))
            names, texts = LANGUAGES[language]
            said, heard = chance.choice(list(texts.items()))
            first = None if number % 17 == 5 else heard
            texts = {"ref": said, "hyp1": first, "hyp2": chance.choice([said, heard])}
            self.rows.append({"id": f"u{number}", "language": chance.choice(names), **texts})
            self.rows[-1]["speaker"] = f"s{number % 3}"
            self.language_of[f"u{number}"] = language
        self.languages = sorted(LANGUAGES)
        self.write("all.jsonl", self.rows)
        for language in LANGUAGES:
            self.write(f"{language}/all.jsonl", self.rows_of(language))

    def rows_of(self, language):
        return [row for row in self.rows if self.language_of[row["id"]] == language]

    def write(self, path, rows):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    def write_shards(self, count=3):
        for number in range(count):
            size = len(self.rows) // count
            self.write(f"shards/part-{number}.jsonl", self.rows[number * size : (number + 1) * size])


@pytest.fixture
def mixed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Mixed()


@pytest.fixture
def as_json(cli):
    def run(*arguments):
        result = cli(*arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


@pytest.fixture
def refusal(cli):
    def run(*arguments):
        result = cli(*arguments)
        assert (result.exit_code, result.stdout) == (2, ""), result.output
        return result.stderr

    return run


@pytest.fixture
def alone(mixed, as_json):
    """What `auto` must give: each language's rows scored on their own."""

    def score(*options, command="score", keys=("signature", "systems")):
        found = {
            each: as_json(command, f"{each}/all.jsonl", "-p", each, *options) for each in mixed.languages
        }
        return [{"language": each, **{key: own[key] for key in keys}} for each, own in found.items()]

    return score
