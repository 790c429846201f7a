"""Times each reader on many utterances, beside a bare Python loop over the same text as Kaldi lines.

    python benchmarks/readers.py DATA [--utterances 1000000] [--formats csv,jsonl]

Each figure is CPU time in a process of its own. "growth" is the time on all the utterances over ten
times the time on a tenth of them, so 1.0 is linear.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

TIMED = """
import sys, time
from normwer.formats import corpus_of, open_corpus, read
paths = sys.argv[1:]
started = time.process_time()
{}
status = open("/proc/self/status").read()
print(time.process_time() - started, int(status.split("VmHWM:")[1].split()[0]) / 1024)
"""
BARE = "for path in paths:\n for line in open(path, encoding='utf-8'): line.split(None, 1)"
BARE_TABLES = "[dict(line.rstrip().partition(' ')[::2] for line in open(p, encoding='utf-8')) for p in paths]"
READ = "for _ in read(paths[0]): pass"
MANIFEST = "for _ in open_corpus(paths[0]).rows: pass"


def timed(code, *paths):
    command = [sys.executable, "-c", TIMED.format(code), *map(str, paths)]
    return tuple(map(float, subprocess.check_output(command).split()))


def clock(seconds, mark):
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{mark}000"


def word(text, number):
    words = text.split() or ["a"]
    return words[number % len(words)]


# The header, and a line for utterance number n. CTM and .nlp have a word a line.
LINE_FORMATS = {
    "lines": ("", lambda n, text: text),
    "kaldi": ("", lambda n, text: f"utt-{n} {text}"),
    "trn": ("", lambda n, text: f"{text} (utt-{n})"),
    "stm": ("", lambda n, text: f"call{n // 500} A spk {n % 500}.0 {n % 500}.9 {text}"),
    "ctm": ("", lambda n, text: f"call{n // 5000} A {n % 5000}.0 0.3 {word(text, n)} 0.9"),
    "nlp": ("token|speaker|ts|endTs|punctuation\n", lambda n, text: f"{word(text, n)}|1|{n}.0|{n}.3|"),
    "tsv": ("id\ttext\tpred_text\n", lambda n, text: f"utt-{n}\t{text}\t{text}"),
    "jsonl": ("", lambda n, text: json.dumps({"id": f"utt-{n}", "text": text, "pred_text": text})),
    "srt": ("", lambda n, text: f"{n + 1}\n{clock(n, ',')} --> {clock(n + 1, ',')}\n{text}\n"),
    "turns": ("", lambda n, text: f"Speaker {n % 3} ({clock(n % 360_000, '.')}):\n{text}\n"),
    "recogs": ("", lambda n, text: f"utt-{n}:\tref={text.split()}\nutt-{n}:\thyp={text.split()}"),
    "vtt": ("WEBVTT\n\n", lambda n, text: f"{clock(n, '.')} --> {clock(n + 1, '.')}\n{text}\n"),
}
FORMATS = [*LINE_FORMATS, "csv", "json", "parquet", "xlsx", "docx", "textgrid", "deepgram.json"]
# These hold one recording, or are edited by hand, so they get a tenth as many utterances.
SMALLER = ("turns", "recogs", "xlsx", "docx", "textgrid", "deepgram.json")


def write_workbook(path, texts):
    import openpyxl

    sheet = (book := openpyxl.Workbook(write_only=True)).create_sheet()
    sheet.append(["id", "text"])
    for n, text in enumerate(texts):
        sheet.append([f"utt-{n}", text])
    book.save(path)


def write_document(path, texts):
    import docx

    document = docx.Document()
    last = document.add_paragraph()
    for n, text in enumerate(texts):
        last.insert_paragraph_before(f"Speaker {n % 3}: {text}")
    document.save(path)


def write_textgrid(path, texts):
    from praatio import textgrid

    grid = textgrid.Textgrid()
    grid.addTier(textgrid.IntervalTier("ana", [(n, n + 1, text) for n, text in enumerate(texts)]))
    grid.save(path, "long_textgrid", includeBlankSpaces=True)


def write_response(path, texts):
    """A word an utterance, as in a CTM file."""
    said = [word(text, n) for n, text in enumerate(texts)]
    words = [
        {"word": w, "start": n, "end": n + 1, "confidence": 0.9, "speaker": n // 50 % 3}
        for n, w in enumerate(said)
    ]
    channel = {"alternatives": [{"transcript": " ".join(said), "words": words}]}
    path.write_text(json.dumps({"results": {"channels": [channel]}}))


WHOLE_FILES = {
    "xlsx": write_workbook,
    "docx": write_document,
    "textgrid": write_textgrid,
    "deepgram.json": write_response,
}


def write(path, texts):
    format, ids = path.name.partition(".")[2], (f"utt-{n}" for n in range(len(texts)))
    if format in WHOLE_FILES:
        WHOLE_FILES[format](path, texts)
        return path
    if format == "parquet":
        import pyarrow.parquet

        pyarrow.parquet.write_table(pyarrow.table({"id": list(ids), "text": texts, "pred_text": texts}), path)
        return path
    with path.open("w", encoding="utf-8", newline="") as file:
        if format == "csv":
            csv.writer(file).writerow(["id", "text", "pred_text"])
            csv.writer(file).writerows(zip(ids, texts, texts, strict=True))
        elif format == "json":
            json.dump(dict(zip(ids, texts, strict=True)), file)
        else:
            header, line = LINE_FORMATS[format]
            file.write(header)
            file.writelines(line(n, text) + "\n" for n, text in enumerate(texts))
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--utterances", type=int, default=1_000_000)
    parser.add_argument("--formats", default=",".join(FORMATS))
    arguments = parser.parse_args()

    folder = arguments.data / "earnings21/sentences"
    files = sorted(folder.glob("*.txt"), key=lambda path: path.stem != "ref")
    ours = min(timed("open_corpus(paths[0], paths[1:])", *files)[0] for _ in range(3))
    bare = min(timed(BARE_TABLES, *files)[0] for _ in range(3))
    print(f"{len(files)} Kaldi files, detected, read and joined: {ours:.3f} s, {ours / bare:.1f}x bare dicts")
    calls = timed("for _ in range(200_000): corpus_of('a b', {'hypothesis': 'a c'})")[0]
    print(f"corpus_of on two strings: {calls / 0.2:.1f} microseconds\n")

    sentences = [line.partition(" ")[2] for line in files[0].read_text("utf-8").splitlines()]
    texts = list(islice(cycle(sentences), arguments.utterances))
    print(f"{'':18}{'seconds':>8}{'x bare':>8}{'growth':>8}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as scratch:
        bare = timed(BARE, write(Path(scratch, "all.kaldi"), texts))[0]
        for format in arguments.formats.split(","):
            own = texts[: len(texts) // 10] if format in SMALLER else texts
            large = write(Path(scratch, f"all.{format}"), own)
            small = write(Path(scratch, f"tenth.{format}"), own[: len(own) // 10])
            jobs = {format: READ} | ({f"{format} manifest": MANIFEST} if format in ("csv", "jsonl") else {})
            for name, code in jobs.items():
                seconds, megabytes = timed(code, large)
                growth = seconds / (10 * timed(code, small)[0])
                ratio = seconds / bare * len(texts) / len(own)
                print(f"{name:18}{seconds:8.2f}{ratio:8.1f}{growth:8.2f}{megabytes:9.0f}", flush=True)
            large.unlink()


if __name__ == "__main__":
    main()
