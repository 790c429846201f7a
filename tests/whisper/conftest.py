import sys
from importlib import util
from types import ModuleType

import pytest


@pytest.fixture(scope="session")
def openai(package):
    """OpenAI's normalizers, by the name of the profile that reproduces each."""
    if "whisper" not in sys.modules and (spec := util.find_spec("whisper")):
        # The package itself imports torch, which its normalizers do not need.
        stub = sys.modules["whisper"] = ModuleType("whisper")
        stub.__spec__, stub.__path__ = spec, list(spec.submodule_search_locations)
    normalizers = package("whisper.normalizers")
    return {
        "whisper-en": normalizers.EnglishTextNormalizer(),
        "whisper-basic": normalizers.BasicTextNormalizer(),
    }
