"""One game: the hands, the deck, the discards, the rows and the order of play.
A table, cards and a way to choose for each seat go in; turns are taken until a robot wins."""

from collections.abc import Callable, Sequence
from math import floor

from generator.race.cards import CARDS
from generator.race.play.table import Play, Table

HAND = 5
MOST_DISCARDS = 3
_PLAIN = frozenset(name for name, kind in CARDS.items() if not kind.is_help)

Chance = Callable[[], float]  # `random()`: the only method that is the same in every version of Python
Choice = Play | list[str]  # a card to play, or the cards to discard
Choose = Callable[[list[str]], Choice]  # given the player's own hand


class Game:
    """The deck is kept in no order and drawn from at random, which comes to the same as shuffling it."""

    __slots__ = ("chance", "deck", "discards", "hands", "rows", "table")

    def __init__(self, table: Table, cards: Sequence[str], chance: Chance) -> None:
        self.table, self.chance = table, chance
        self.deck = list(cards)
        self.discards: list[str] = []
        self.hands: list[list[str]] = [[] for _ in table.poses]
        self.rows: list[list[str]] = [[] for _ in table.poses]

    def deal(self, first: int) -> None:
        """One card at a time, so that a deck too small to fill the hands is shared evenly."""
        deck, chance = self.deck, self.chance
        for hand in ((self.hands[first:] + self.hands[:first]) * HAND)[: len(deck)]:
            hand.append(deck.pop(floor(chance() * len(deck))))

    def run(self, players: Sequence[Choose], first: int, most_rounds: int) -> int | None:
        """The round in which a robot won, or None if none did."""
        seats = list(enumerate(players))
        seats = seats[first:] + seats[:first]
        table, take_turn = self.table, self.take_turn
        for round_number in range(1, most_rounds + 1):
            for seat, choose in seats:
                take_turn(seat, choose)
                if table.winner is not None:
                    return round_number
        return None

    def take_turn(self, seat: int, choose: Choose) -> None:
        if self.table.misses[seat]:
            self.table.misses[seat] -= 1
            return
        hand = self.hands[seat]
        if hand:
            choice = choose(hand)
            if isinstance(choice, list):
                for card in choice:
                    hand.remove(card)
                self.discards += choice
            elif extra := self._play(seat, choice):
                self._play_more(seat, choose, extra)
        deck = self.deck
        while len(hand) < HAND and (deck or self._reshuffle()):
            hand.append(deck.pop(floor(self.chance() * len(deck))))

    def _play(self, seat: int, play: Play) -> int:
        """Returns how many more cards it lets the player play."""
        card, letter, rival = play
        self.hands[seat].remove(card)
        self.rows[rival if card == "block" else seat].append(card)
        if letter:
            self.table.move(seat, letter)
        elif card == "block":
            self.table.misses[rival] += 1
        elif card == "back":
            self.table.go_back(rival)
        else:
            return 2
        return 0

    def _play_more(self, seat: int, choose: Choose, extra: int) -> None:
        """After a double. A player who would rather discard just stops. Drawing waits for the turn's end."""
        hand = self.hands[seat]
        while extra and hand and self.table.winner is None:
            choice = choose(hand)
            if isinstance(choice, list):
                return
            extra += self._play(seat, choice) - 1

    def _reshuffle(self) -> bool:
        """Makes a deck of the discards. If they lack a kind of plain card, the rows go in too: otherwise the
        players would discard and draw the same useless cards for ever. False if there is nothing to draw."""
        for pile in [self.discards] if _PLAIN.issubset(self.discards) else [self.discards, *self.rows]:
            self.deck += pile
            pile.clear()
        return bool(self.deck)
