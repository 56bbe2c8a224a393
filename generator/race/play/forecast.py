"""A guess at how uneven a race is, for the price of a dozen games. A chart and a deck go in; the most turns
by which two robots' expected journeys differ comes out. It only chooses which races are worth simulating."""

from collections.abc import Mapping
from math import inf

from generator.race.cards import STANDARD_DECK
from generator.race.play.charts import Chart

# How often each card acts as if it were in hand when it would help, with the box's deck. Fitted to simulated
# wins: turns are high because players keep the one they need; Forward x2 helps all routes about alike.
_IN_HAND = {
    "forward": 0.9,
    "left": 0.9,
    "right": 0.9,
    "pick": 0.3,
    "jump": 0.3,
    "compass": 0.15,
    "forward2": 0.01,
}


def unevenness(chart: Chart, deck: Mapping[str, int], enough: float = inf) -> float:
    """Each robot is taken to be alone, to use one pick at most, and to have a fresh hand every turn.
    It looks no further once two robots differ by `enough`."""
    course = chart.atlas.course
    known: dict[tuple[frozenset[int], int], float] = {}
    in_hand = {card: _scaled(chance, card, deck) for card, chance in _IN_HAND.items()}

    def turns(chart: Chart, pose: int) -> float:
        removed = chart.view.removed
        if chart.distances[pose] == 0:
            return 0
        if (removed, pose) not in known:
            situation = course.situation(pose, removed)
            plays = {card: play for card, play, _ in chart.helping[situation if removed else ~situation]}
            total = stuck = 1.0
            for card, play in plays.items():
                after, picked = course[situation][play.letter]
                later = chart.atlas.after_pick(chart, course.piece_on[after >> 2]) if picked else chart
                total += stuck * in_hand[card] * turns(later, after)
                stuck *= 1 - in_hand[card]
            known[removed, pose] = total / (1 - stuck)
        return known[removed, pose]

    journeys = []
    for start in course.starts:
        journeys.append(turns(chart, start))
        if max(journeys) - min(journeys) >= enough:
            break
    return max(journeys) - min(journeys)


def _scaled(chance: float, card: str, deck: Mapping[str, int]) -> float:
    """The odds grow with the card's part of the deck. Only arithmetic that every machine rounds alike."""
    times = deck.get(card, 0) * sum(STANDARD_DECK.values()) / (STANDARD_DECK[card] * sum(deck.values()))
    return chance * times / (chance * times + 1 - chance)
