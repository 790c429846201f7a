"""The peer: OpenAI's English normalizer, then jiwer. Takes a reference and hypotheses as `id text` files."""

import sys
import types
from importlib.util import find_spec


def whisper_normalizers():
    # The package's own __init__ imports torch, which the normalizer does not need and should not pay for.
    package = types.ModuleType("whisper")
    package.__path__ = list(find_spec("whisper").submodule_search_locations)
    sys.modules["whisper"] = package
    from whisper import normalizers

    return normalizers


def main():
    import jiwer

    normalize = whisper_normalizers().EnglishTextNormalizer()

    def read(path):
        with open(path, encoding="utf-8") as lines:
            return {
                key: normalize(text) for key, _, text in (line.rstrip("\n").partition(" ") for line in lines)
            }

    reference = read(sys.argv[1])
    for path in sys.argv[2:]:
        hypothesis = read(path)
        print(path, jiwer.wer(list(reference.values()), [hypothesis[key] for key in reference]))


if __name__ == "__main__":
    main()
