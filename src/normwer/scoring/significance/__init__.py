"""Whether the difference between two systems is more than chance."""

from normwer.scoring.significance.compare import compare_result, intervals, paired_bootstrap
from normwer.scoring.significance.options import CompareOptions
from normwer.scoring.significance.outcomes import Comparison, Comparisons
from normwer.scoring.significance.tables import statistics_table

__all__ = [
    "CompareOptions",
    "Comparison",
    "Comparisons",
    "compare_result",
    "intervals",
    "paired_bootstrap",
    "statistics_table",
]
