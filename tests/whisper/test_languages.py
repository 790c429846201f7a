import re
from importlib.util import find_spec
from pathlib import Path

from normwer.normalizers.loading.names import language_names, language_profile


def test_each_of_whispers_languages_is_a_profile_by_code_and_by_name(openai):
    """Its table is read as text, since importing it takes PyTorch."""
    source = Path(find_spec("whisper").origin).with_name("tokenizer.py").read_text(encoding="utf-8")
    names = dict(re.findall(r'"([a-z]{2,3})": "([a-z ]+)"', source.partition("TO_LANGUAGE_CODE")[0]))
    assert len(names) == 100 and names.keys() <= language_names()
    assert {code: language_profile(name) for code, name in names.items()} == {code: code for code in names}
