import pytest

import normwer


@pytest.fixture
def load(tmp_path):
    """Loads the text as p.yaml. Other files are given by name, with _ for the dot."""

    def write_and_load(text, **others):
        for name, content in {"p_yaml": text, **others}.items():
            (tmp_path / name.replace("_", ".")).write_bytes(content.encode())
        return normwer.load_profile(tmp_path / "p.yaml")

    return write_and_load
