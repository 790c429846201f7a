"""Fair, fast and repeatable scoring of speech recognition."""

from normwer.api import cer, score, ser, wer
from normwer.errors import InputError, LimitError, NormwerError, ProfileError
from normwer.normalizers.profile import Profile, load_profile
from normwer.normalizers.step import Edit, Reach, Step
from normwer.plugins import register
from normwer.scoring.batch import Pair
from normwer.scoring.counts import Counts
from normwer.scoring.metric import Metric
from normwer.scoring.results import Result, SystemResult
from normwer.scoring.scorer import score_corpus
from normwer.version import __version__
from normwer.yamlfiles.convert import Options

__all__ = [
    "Counts",
    "Edit",
    "InputError",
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
    "__version__",
    "cer",
    "load_profile",
    "register",
    "score",
    "score_corpus",
    "ser",
    "wer",
]
