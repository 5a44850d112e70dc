import random

import pytest
from c64forge.scaffold.budget.costs import BANDS, Cost, Curve, Fit, Price
from c64forge.scaffold.budget.peaks import outcomes_of, summed
from c64forge.scaffold.library.uses import Timing


def steady(cycles, **timing):
    return Timing(**timing), Price.of(Cost(cycles), Cost(cycles))


def test_frequent_peaks_are_expected_to_meet():
    found = summed(outcomes_of([steady(1000, every=4), steady(700, every=8), steady(50)]))
    assert found == (50, 1750, 1750)


def test_rare_peaks_come_one_at_a_time():
    works = [steady(1000, every=5000), steady(700, every=5000), steady(50)]
    assert summed(outcomes_of(works)) == (50, 1050, 1750)


def test_work_that_takes_turns_never_meets():
    works = [
        steady(1000, every=2, turn=[0]),
        steady(700, every=2, turn=[1]),
        steady(9, every=2, turn=[0]),
    ]
    assert summed(outcomes_of(works))[1:] == (1009, 1009)


def test_the_sum_agrees_with_playing_it_out():
    chance = random.Random(5)
    prices = [
        Price(
            Cost(chance.randrange(200, 3000)),
            Cost(),
            [*sorted(chance.random() for _ in range(6)), 1],
        )
        for _ in range(10)
    ]
    columns = [chance.choices(price.spread, BANDS, k=60_000) for price in prices]
    frames = sorted(
        sum(share * price.worst.work for share, price in zip(shares, prices, strict=True))
        for shares in zip(*columns, strict=True)
    )
    found = summed(outcomes_of((Timing(), price) for price in prices))
    assert found.median == pytest.approx(frames[30_000], rel=0.02)
    # One frame in 3,000 is 20 of these, give or take chance.
    assert sum(frame > found.worst * 1.01 for frame in frames) < 35
    assert sum(frame > found.worst * 0.99 for frame in frames) > 10


def test_a_curve_meets_its_measurements_and_follows_its_fit_beyond_them():
    curve = Curve([2, 4], [25, 41], Fit(base=0, per_item=10))
    assert [curve.at(count) for count in (0, 2, 3, 4, 10)] == [5, 25, 33, 41, 101]
