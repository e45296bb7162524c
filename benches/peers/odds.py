"""icepool on the questions of benches/rules/odds.rs. Needs `pip install icepool`."""

import timeit

import icepool
from icepool import Die


def d(sides):
    """A new die each time, since icepool caches sums on its own."""
    return Die(range(1, sides + 1))


def evocation():
    fate = 4 @ Die([-1, 0, 1])
    aim = fate + 5
    margin = aim - (fate + 3)
    stress = margin.map(lambda it: it + 5 if it >= 0 else 0)
    loose = aim.map(lambda it: min(5, max(0, 5 - it)))
    return aim.probability(">=", 5), loose.mean(), margin.probability(">=", 0), stress.mean()


def invocation():
    effect = 5 @ Die([-10, -5, 5, 10, 20, 30])
    return effect.map(lambda it: 0 if it < 0 else 2 if it >= 35 else 1).probabilities()


def improvised():
    three, target = 3 @ d(6), Die([6])
    for skill in (15, 14, 13):
        target += three.map(lambda roll: max(0, skill - roll) // 2)
    upshot = lambda roll, needed: 0 if roll >= 17 else 2 if roll == 3 or roll <= needed else 1
    return icepool.map(upshot, three, target).probabilities()


def ether():
    harm = (3 @ d(8) + d(10)).map(lambda roll: max(0, roll - 3))
    return [d(100).probability("<=", skill) for skill in (80, 65)], harm.mean()


def faith():
    def score(skill):
        def rank(roll):
            double = roll % 11 == 0 or roll == 100
            if roll <= skill:
                return 3000 + roll if double else 2000 + roll
            return 0 if double else 1000 - roll

        return d(100).map(rank)

    return score(70).cmp(score(45)).probabilities()


print("icepool", icepool.__version__)
for question in (evocation, invocation, improvised, ether, faith):
    best = min(timeit.repeat(question, number=20, repeat=7)) / 20
    print(f"{question.__name__}: {best * 1e6:.0f} µs")
