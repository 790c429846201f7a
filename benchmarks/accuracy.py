"""Measures how fair the built-in profiles are on the public data.

    python benchmarks/accuracy.py DATA [SET...] [--failures] [--half even|odd]

A SET is any part of a folder's name, such as pairs/de, fleurs or zh.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import normwer

Texts = dict[str, str]

# Each folder holds ref.txt and a file for each system. The folders of fleurs/ are named by their profile.
REAL_SETS = {"earnings21/sentences": "en", "librispeech": "en", "primock": "en", "mgb3-ar": "ar"}
REAL_SETS |= {f"commonvoice-{language}": language for language in ("zh", "yue", "ja")}
HALVES = {"odd": slice(0, None, 2), "even": slice(1, None, 2), None: slice(None)}


def read(path: Path, half: str | None = None) -> Texts:
    rows = [line.partition(" ") for line in path.read_text(encoding="utf-8").splitlines()]
    return {key: text for key, _, text in rows[HALVES[half]]}


def with_errors(written: Texts, spoken: Texts, profile: str) -> set[str]:
    pairs = normwer.score(written, spoken, profile=profile, metrics=["ser"]).pairs
    return {pair.id for pair in pairs if pair.reference_words != pair.hypothesis_words}


def normalized(texts: Texts, profile: str) -> Texts:
    return dict(zip(texts, normwer.load_profile(profile).normalize_all(texts.values()), strict=True))


def measure_pairs(folder: Path, profile: str, half: str | None, failures: bool) -> Iterator[str]:
    same, different = (
        (read(folder / f"{kind}.written.txt", half), read(folder / f"{kind}.spoken.txt", half))
        for kind in ("same", "different")
    )
    faults = [
        ("false errors", same, with_errors(*same, profile)),
        ("false errors, spoken side as reference", same, with_errors(same[1], same[0], profile)),
        ("hidden errors", different, different[0].keys() - with_errors(*different, profile)),
    ]
    if folder.name == "en-calls":
        alone = normalized(same[0], profile), normalized(same[1], profile)
        faults.append(("false errors, each side normalized alone", same, with_errors(*alone, "none")))
    for label, (written, spoken), ids in faults:
        yield f"{label:42}{len(ids) / len(written):7.2%}  ({len(ids)} of {len(written)})"
        for key in sorted(ids) if failures else ():
            yield f"    {key}  {written[key]}  |  {spoken[key]}"


def leaderboard_errors(data: Path, name: str) -> dict[str, int]:
    """What the Open ASR Leaderboard's scoring counts for each system of a set."""
    lines = (data / "leaderboard/totals.tsv").read_text(encoding="utf-8").splitlines()
    return {row[1]: int(row[2]) for row in map(str.split, lines) if row[0] == name}


def measure_systems(folder: Path, profile: str, leaderboard: dict[str, int]) -> Iterator[str]:
    systems = {path.stem: read(path) for path in sorted(folder.glob("*.txt"))}
    reference = systems.pop("ref")
    metric = "cer" if normwer.load_profile(profile).conventions.unit == "characters" else "wer"
    basic, own = (normwer.score(reference, systems, profile=p, metrics=[metric]) for p in ("basic", profile))
    for name in systems:
        before, after = basic[name].metrics[metric], own[name].metrics[metric]
        beside = (
            f"  {own[name].words.errors / leaderboard[name]:.3f} of the Leaderboard's" if leaderboard else ""
        )
        yield f"{name:24}{metric.upper()}  basic {before:7.2%}  {profile} {after:7.2%}{beside}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds pairs/, fleurs/ and the other sets")
    parser.add_argument("sets", nargs="*", help="measure only these")
    parser.add_argument("--failures", action="store_true", help="list the pairs that fail")
    parser.add_argument("--half", choices=["odd", "even"], help="use only the odd or even lines of pairs")
    options = parser.parse_intermixed_args()

    folders = [*sorted(options.data.glob("pairs/*/")), *sorted(options.data.glob("fleurs/*/"))]
    profiles = {f"{folder.parent.name}/{folder.name}": folder.name.partition("-")[0] for folder in folders}
    profiles |= {name: profile for name, profile in REAL_SETS.items() if (options.data / name).is_dir()}
    chosen = [name for name in profiles if any(part in name for part in options.sets or [""])]
    if not chosen:
        parser.error(f"{options.data} holds no such set")
    for name in chosen:
        folder, profile = options.data / name, profiles[name]
        if name.startswith("pairs/"):
            lines = measure_pairs(folder, profile, options.half, options.failures)
        else:
            lines = measure_systems(folder, profile, leaderboard_errors(options.data, name))
        for line in lines:
            print(line if line.startswith(" ") else f"{name:22}{line}")


if __name__ == "__main__":
    main()
