import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"


def require(present, reason):
    """Skip where something outside the project is absent, but fail in CI, which installs it."""
    if not present:
        (pytest.fail if os.environ.get("NORMWER_FULL_TESTS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    require(SHARED.is_dir(), "needs the public data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def program():
    """Find a system program, such as sctk or chromium."""

    def find(name):
        require(shutil.which(name), f"needs the program {name}")
        return shutil.which(name)

    return find


@pytest.fixture(scope="session")
def package():
    """Import a package that the test extra does not install."""

    def load(name):
        from importlib import import_module, util

        require(util.find_spec(name.partition(".")[0]), f"needs the package {name}")
        return import_module(name)

    return load


@pytest.fixture
def cli():
    """Run the command line in this process."""
    from normwer.cli.main import main

    def run(*arguments, input=None):
        return CliRunner().invoke(main, [str(a) for a in arguments], input=input, catch_exceptions=False)

    return run
