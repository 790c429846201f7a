"""Writes rules/en/spelling.tsv from VarCon: python tools/varcon_to_spelling.py VARCON_FOLDER"""

import re
import sys
from pathlib import Path

RULES = Path(__file__).parents[1] / "src/normwer/rules/en"
HIGHEST_LEVEL = 70  # VarCon's "can be found in the dictionary"
REGULAR = re.compile(r"(?<=[iy])[sz](?=[eia])|(?<=o)u(?=r)|(?<=l)l|[ao](?=e)|(?:re|er)(?=s?$)")


def entries(text):
    """Each line of a common enough cluster, as a list of (tags, word)."""
    level, verified = 0, False
    for line in text.splitlines():
        if heading := re.match(r"# .*\(level (\d+)\)", line):
            level, verified = int(heading[1]), "<verified>" in line
        elif ": " in line and not line.startswith("#") and level <= HIGHEST_LEVEL:
            spellings, _, sense = line.split(" #")[0].partition(" | ")
            pairs = [spelling.strip().split(": ") for spelling in spellings.split(" / ")]
            regular = len({REGULAR.sub("", word) for _, word in pairs}) == 1 and len(pairs[0][1]) > 6
            # Unverified clusters hold chance look-alikes, such as "increate" and "incerate".
            if (verified or regular) and not sense.startswith("(-)"):
                yield [(tags.split(), word) for tags, word in pairs]


def american_spellings(text):
    targets = {}
    for entry in entries(text):
        preferred = [word for tags, word in entry if {"A", "A.", "_", "_."} & set(tags)]
        for tags, word in entry if preferred else ():
            if not all(tag.endswith(("-", "x")) for tag in tags):
                targets.setdefault(word, set()).add(preferred[0])
    # A spelling that is right in America in some sense has two targets.
    pairs = {word: found.pop() for word, found in targets.items() if len(found) == 1 and word not in found}
    return {old: new for old, new in pairs.items() if (old + new).isalpha() and (old + new).islower()}


def main():
    pairs = american_spellings((Path(sys.argv[1]) / "varcon.txt").read_text("latin-1"))
    lines = (Path(__file__).parent / "different_words.txt").read_text().splitlines()
    different = {word for line in lines if not line.startswith("#") for word in line.split()}
    kept = {old: new for old, new in pairs.items() if old not in different and new not in pairs}
    heading = "# Derived from VarCon 2020.12.07, and modified; see VARCON-NOTICE.txt.\n"
    (RULES / "spelling.tsv").write_text(heading + "".join(f"{old}\t{kept[old]}\n" for old in sorted(kept)))


if __name__ == "__main__":
    main()
