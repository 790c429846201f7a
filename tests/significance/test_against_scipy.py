import numpy as np
import pytest
from scipy import stats

from normwer.scoring.significance import CompareOptions, compare_result, intervals, paired
from normwer.scoring.significance.distributions import binomial_p, holm, normal_p, student_p, student_t


@pytest.mark.parametrize(
    ("heads", "tails"), [(0, 1), (5, 0), (3, 3), (3, 4), (2, 9), (40, 61), (0, 900), (499_000, 501_000)]
)
def test_binomial(heads, tails):
    assert binomial_p(heads, tails) == pytest.approx(stats.binomtest(heads, heads + tails).pvalue, 1e-7, 0)


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 9, 30, 4095])
def test_student(degrees):
    for t in (0, 0.4, -2, 4.5):
        assert student_p(t, degrees) == pytest.approx(2 * stats.t.sf(abs(t), degrees))
    assert student_t(0.05, degrees) == pytest.approx(stats.t.isf(0.025, degrees))


def test_normal_keeps_far_tails():
    assert normal_p(-12) == pytest.approx(2 * stats.norm.sf(12), 1e-9, 0)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.9, 0.6]) == [1, 1]


@pytest.mark.parametrize("count", [3, 8, 30, 50, 51, 400])
@pytest.mark.parametrize("ties", [False, True])
def test_wilcoxon(count, ties):
    leads = np.random.RandomState(count).normal(0.6, 3, count)
    leads = leads.round() if ties else leads
    ours, theirs = paired.wilcoxon(leads), stats.wilcoxon(leads)
    assert (ours.statistic, ours.p) == pytest.approx((theirs.statistic, theirs.pvalue))


def test_wilcoxon_is_exact_where_few_of_many_speakers_differ():
    assert paired.wilcoxon(np.array([1.0] * 4 + [0] * 36)).p == 0.125
    assert paired.wilcoxon(np.zeros(20)).p == 1


def test_tests_on_a_scored_corpus(scored):
    random = np.random.RandomState(1)
    a, b = random.binomial(12, 0.10, 300), random.binomial(12, 0.12, 300)
    result = scored({"a": a, "b": b}, [{"speaker": index // 10} for index in range(300)])
    pair = compare_result(result, CompareOptions(samples=100)).comparisons[0]
    only_a, only_b = int(((a == 0) & (b > 0)).sum()), int(((b == 0) & (a > 0)).sum())
    assert (pair.mcnemar.only_a_right, pair.mcnemar.only_b_right) == (only_a, only_b)
    assert pair.mcnemar.p == pytest.approx(stats.binomtest(only_a, only_a + only_b).pvalue)
    rate_a, rate_b = (errors.reshape(30, 10).sum(axis=1) / 120 for errors in (a, b))
    wins, losses = int((rate_a < rate_b).sum()), int((rate_a > rate_b).sum())
    assert (pair.sign.a_better, pair.sign.b_better, pair.sign.ties) == (wins, losses, 30 - wins - losses)
    assert pair.sign.p == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)
    assert pair.wilcoxon.p == pytest.approx(stats.wilcoxon(rate_a, rate_b).pvalue)


@pytest.mark.parametrize("count", [400, 9000])
def test_interval(scored, count):
    errors = np.sort(np.random.RandomState(2).binomial(12, 0.1, count))
    theirs = stats.bootstrap(
        [errors / 12], np.mean, n_resamples=2000, batch=200, method="percentile", random_state=0
    ).confidence_interval
    ours = intervals(scored({"a": errors}), CompareOptions(samples=2000))["a"]["wer"]
    assert ours == pytest.approx(tuple(theirs), abs=0.06 * (theirs.high - theirs.low))
