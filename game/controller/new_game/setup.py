"""The choices on New game, kept consistent with one another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Self

from game.ai.players import LEVELS
from game.controller.matches.new_match import MatchMaker
from game.controller.play.levels import USUAL_LEVEL, known_level
from game.engine.rules import ONE_ROUND, Rules
from game.engine.seating import Seat, Seating, deal_plan
from game.model.faces import cast_for
from game.model.people import Person
from game.model.saved import GUEST, Player, SavedMatch, clean_players
from game.model.settings import ChosenReadings, GameChoice
from game.problem import N_
from game.rulesets.catalogue import RuleSet, catalogue, offered_in
from game.rulesets.house import (
    HIGHEST_TARGET,
    HouseRules,
    Switch,
    Value,
    house_changes,
    switches_for,
    with_house_rules,
)
from game.rulesets.readings import known


class HandVisibility(StrEnum):
    """Who sees whose cards."""

    HIDDEN = "hidden"
    PARTNERS = "partners"
    OPEN = "open"  # every person's


class Setup:
    def __init__(self, remembered: GameChoice, language: str = "") -> None:
        """What no longer fits is replaced by the game's default, and no game by the language's."""
        self.rule_set: RuleSet = catalogue().get(remembered.rules) or offered_in(language)[0]
        self._readings: ChosenReadings = {}
        self.household: Sequence[Person] = ()  # who may be seated, the one at the screen first
        self.hands = HandVisibility.PARTNERS if remembered.open_hands else HandVisibility.HIDDEN
        if remembered.open_to_all:
            self.hands = HandVisibility.OPEN
        self.shared_undo = remembered.shared_undo
        self.players = [
            player if player.level is None else replace(player, level=known_level(player.level))
            for player in clean_players(remembered.players)
        ] or [Player()]
        self.seating = self.rule_set.seatings[0]
        self.seat(len(remembered.players), remembered.teams)
        if not remembered.rules:
            self._reset()
        self.house_name = remembered.house_name
        self.deal_code: int | None = None
        self._changes = known(remembered.house)
        if 0 <= remembered.target <= HIGHEST_TARGET and remembered.rules == self.rule_set.id:
            self._changes["target"] = remembered.target

    @classmethod
    def at_once(cls, remembered: GameChoice, rules_id: str) -> Self:
        """Set up that game with its usual seating and rules, and the last name and level."""
        last = cls(remembered)
        setup = cls(last.remembered() if last.is_usual_table else GameChoice())
        setup.choose_game(rules_id)
        setup._reset()
        return setup

    @classmethod
    def gentle_for_two(cls, rules_id: str) -> Self:
        setup = cls.at_once(GameChoice(), rules_id)
        setup.seat(2)
        setup.set_level(LEVELS[0])
        return setup

    @property
    def rules(self) -> Rules:
        return with_house_rules(self.rule_set.rules, self._changes)

    @property
    def house(self) -> dict[str, Value]:
        return house_changes(self.rule_set, self.rules)

    @property
    def switches(self) -> list[Switch]:
        return switches_for(self.rule_set.rules, self._changes)

    @property
    def targets(self) -> list[int]:
        """The target scores that are offered without typing a number."""
        return sorted({ONE_ROUND, *self.rule_set.targets, self.rules.target})

    @property
    def unusual_deal(self) -> tuple[int, tuple[int, ...]] | None:
        """The `deal_plan`, if this many players change the size of the table or of a hand."""
        rules = self.rules
        table, hands = plan = deal_plan(rules, self.seating)
        return None if (table, {*hands}) == (rules.table_size, {rules.hand_size}) else plan

    @property
    def level(self) -> str | None:
        """The level of every computer, or None if they differ or there is none."""
        levels = {player.level for player in self.players if player.level}
        return levels.pop() if len(levels) == 1 else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def unseated(self) -> list[Person]:
        return [each for each in self.household if self.seat_of(each.player) is None]

    @property
    def cast(self) -> tuple[Player, ...]:
        """The players, each with a face: the one picked, or else one from the game's place."""
        return cast_for(self.players, self.rule_set.home)

    @property
    def is_usual_table(self) -> bool:
        """Whether one person has the first seat, against computers of one level."""
        first, *others = self.players
        return first.level is None and all(p.level and p.level == self.level for p in others)

    @property
    def hands_offered(self) -> list[HandVisibility]:
        has_partners = bool(self.people) and self.seating.sides < self.seating.players
        fits = {
            HandVisibility.HIDDEN: True,
            HandVisibility.PARTNERS: has_partners,
            HandVisibility.OPEN: len(self.people) > 1,
        }
        return [each for each in HandVisibility if fits[each]]

    @property
    def hands_in_force(self) -> HandVisibility:
        """Who sees whose cards: the choice made, unless it cannot apply to these players."""
        return self.hands if self.hands in self.hands_offered else HandVisibility.HIDDEN

    @property
    def may_share_undo(self) -> bool:
        return len(self.people) > 1

    def welcome(self, current: Person, people: Sequence[Person]) -> None:
        """Update the seats to the present household, with `current` seated if anyone is."""
        self.household = [current, *(each for each in people if each != current)]
        here = {each.id: each for each in people}
        for seat, player in enumerate(self.players):
            if player.person not in ("", GUEST):
                self.players[seat] = (
                    here[player.person].player if player.person in here else Player()
                )
        if self.people and all(each.person != current.id for each in self.players):
            empty = [s for s in self.people if not (self.players[s].person or self.players[s].name)]
            self.players[(empty or self.people)[0]] = current.player

    def sit(self, seat: Seat, coming: Player) -> None:
        """Put a person in a seat. If they already have one, the two seats are swapped."""
        faces = {at: each.face for at, each in enumerate(self.cast)}
        if (former := self.seat_of(coming)) is None:
            self.players[seat] = coming
            del faces[seat]
        else:
            self.players[seat], self.players[former] = self.players[former], self.players[seat]
            faces[seat], faces[former] = faces[former], faces[seat]
        self._keep({at: face for at, face in faces.items() if self.players[at].level})

    def sit_character(self, seat: Seat, face: str) -> None:
        """Seat a computer at the seat's level or the table's. An empty `face` is picked for it."""
        level = self.players[seat].level or self.level or USUAL_LEVEL
        self.sit(seat, Player(level=level, face=face))
        self.players[seat] = replace(self.players[seat], face=face)  # even if there by default

    def seat_of(self, player: Player) -> Seat | None:
        """Where that character, or that person of the household, is sitting."""
        for seat, each in enumerate(self.cast):
            is_that_person = player.person not in ("", GUEST) and each.person == player.person
            if is_that_person or (player.level and each.face == player.face):
                return seat
        return None

    def choose_game(self, rules_id: str) -> None:
        if rules_id == self.rule_set.id:
            return
        was_default = self.seating == self.rule_set.seatings[0] and len(self.people) < 2
        self.rule_set = catalogue()[rules_id]
        keeps = not was_default and self.seating in self.rule_set.seatings
        seating = self.seating if keeps else self.rule_set.seatings[0]
        self.seat(seating.players, seating.teams)
        self._changes, self.house_name = {}, ""
        self.follow(self._readings)

    def follow(self, readings: ChosenReadings) -> None:
        """Apply the readings chosen at the count, to this game and to any chosen later."""
        self._readings = readings
        for key, value in known(readings.get(self.rule_set.id, {})).items():
            self.turn(key, value)

    def readings_kept(self, readings: ChosenReadings) -> ChosenReadings:
        """Return the readings to store, less those undone here or put into a named set."""
        game = self.rule_set.id
        chosen = {} if self.house_name else known(readings.get(game, {}))
        kept = {key: value for key, value in chosen.items() if getattr(self.rules, key) == value}
        return {each: own for each, own in (readings | {game: kept}).items() if own}

    def choose_plain_game(self, rules_id: str) -> None:
        """Choose a game, and stop using the named set of house rules."""
        if self.house_name:
            self.clear_house_rules()
        self.choose_game(rules_id)

    def _reset(self) -> None:
        """Go back to the game's usual seating and rules."""
        usual = self.rule_set.seatings[0]
        self.seat(usual.players, usual.teams)
        self.hands = HandVisibility.HIDDEN
        self._changes, self.house_name = {}, ""

    def seat(self, players: int, teams: int | None = None) -> None:
        """Change the seating. With too few chairs, computers leave before people do."""
        offered = [each for each in self.rule_set.seatings if each.players == players]
        wanted = Seating(players, teams or 0)
        is_offered = teams is not None and wanted in offered
        self.seating = wanted if is_offered else (offered or self.rule_set.seatings)[0]
        newcomers = [Player(level=self.level or USUAL_LEVEL)] * self.seating.players
        waiting = [*self.players, *newcomers]
        staying = sorted(range(len(waiting)), key=lambda seat: waiting[seat].level is not None)
        self.players = [waiting[seat] for seat in sorted(staying[: self.seating.players])]

    def set_level(self, level: str) -> None:
        self.players = [replace(p, level=level) if p.level else p for p in self.players]

    def set_player(self, seat: int, level: str | None) -> None:
        self.players[seat] = replace(self.players[seat], level=level)

    def set_portrait(self, seat: Seat, face: str) -> None:
        self.players[seat] = replace(self.players[seat], face=face)

    def _keep(self, faces: dict[Seat, str]) -> None:
        """Pin the face of each seat that would otherwise show another."""
        for _ in faces:  # pinning one seat can move the default of another
            for seat, face in faces.items():
                if self.cast[seat].face != face:
                    self.players[seat] = replace(self.players[seat], face=face)

    def set_name(self, seat: int, name: str) -> None:
        self.players[seat] = replace(self.players[seat], name=name)

    def turn(self, key: str, value: Value) -> None:
        before = self.house
        self._changes[key] = value
        if self.house != before:
            self.house_name = ""

    def clear_house_rules(self) -> None:
        target = self.rules.target
        self._changes = {} if "target" in self.house else {"target": target}
        self.house_name = ""

    def use(self, house: HouseRules) -> None:
        self.choose_game(house.base)
        self._changes, self.house_name = dict(house.changes), house.name

    def as_house_rules(self, name: str) -> HouseRules:
        target = self.rules.target
        other_target = {} if target == self.rule_set.rules.target else {"target": target}
        return HouseRules(name, self.rule_set.id, {**self.house, **other_target})

    def remembered(self) -> GameChoice:
        """Return the choices to store, less the readings, which the daily deal must not take."""
        read = self.readings_kept(self._readings).get(self.rule_set.id, {})
        house = {
            k: str(v) if isinstance(v, str) else v for k, v in self.house.items() if k not in read
        }
        return GameChoice(
            rules=self.rule_set.id,
            teams=self.seating.teams,
            target=self.rules.target,
            players=clean_players(tuple(self.players)),
            house=house,
            house_name=self.house_name,
            open_hands=self.hands is HandVisibility.PARTNERS,
            open_to_all=self.hands is HandVisibility.OPEN,
            shared_undo=self.shared_undo,
        )

    def start(self, maker: MatchMaker) -> SavedMatch:
        return maker.start(
            self.rules,
            self.seating,
            clean_players(tuple(self.players)),
            house_name=self.house_name if self.house else "",
            deal_code=self.deal_code,
            open_hands=self.hands_in_force is HandVisibility.PARTNERS,
            open_to_all=self.hands_in_force is HandVisibility.OPEN,
            shared_undo=self.shared_undo and self.may_share_undo,
        )


def open_hands_note(players: Iterable[Player]) -> str:
    """Returns a catalogue message, which speaks of the computer only if one plays."""
    if any(player.level for player in players):
        return N_("With open hands the match counts as aided. No computer sees them.")
    return N_("With open hands the match counts as aided.")
