"""Fair, fast and repeatable scoring of speech recognition."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from normwer.api.calls import cer, compare, register, score, score_corpus, ser, wer
from normwer.api.result import LanguageResults, Result
from normwer.base.convert import Options
from normwer.base.errors import InputError, LimitError, NormwerError, ProfileError
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.profile import Profile, load_profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import Counts
from normwer.scoring.metric import Metric
from normwer.scoring.results import SystemResult
from normwer.utterance import Turn, Utterance
from normwer.version import __version__

if TYPE_CHECKING:
    from normwer.api.accumulator import Accumulator
    from normwer.api.changes import diff
    from normwer.api.gates import check_limit
    from normwer.api.shards.filtering import filter_manifest
    from normwer.api.shards.normalizing import normalize_shards
    from normwer.api.shards.scoring import score_shards
    from normwer.protocols import find_leaks, run_protocol, verify_protocol

_IMPORTED_ON_USE = {
    "Accumulator": "api.accumulator",
    "check_limit": "api.gates",
    "diff": "api.changes",
    "filter_manifest": "api.shards.filtering",
    "find_leaks": "protocols",
    "normalize_shards": "api.shards.normalizing",
    "run_protocol": "protocols",
    "score_shards": "api.shards.scoring",
    "verify_protocol": "protocols",
}

__all__ = [
    "Accumulator",
    "AutoProfile",
    "Counts",
    "Edit",
    "InputError",
    "LanguageResults",
    "LimitError",
    "Metric",
    "NormwerError",
    "Options",
    "Pair",
    "Profile",
    "ProfileError",
    "Reach",
    "Result",
    "Step",
    "SystemResult",
    "Turn",
    "Utterance",
    "__version__",
    "cer",
    "check_limit",
    "compare",
    "diff",
    "filter_manifest",
    "find_leaks",
    "load_profile",
    "normalize_shards",
    "register",
    "run_protocol",
    "score",
    "score_corpus",
    "score_shards",
    "ser",
    "verify_protocol",
    "wer",
]


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module 'normwer' has no attribute {name!r}")
    return getattr(import_module(f"normwer.{_IMPORTED_ON_USE[name]}"), name)
