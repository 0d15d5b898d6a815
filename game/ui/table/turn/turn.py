"""A person's turn: pointer and keys in, a settled move out, and how the cards look meanwhile."""

import math
from collections.abc import Callable

from pygame import Rect

from game.controller.activities.signals import BeginTurn
from game.engine.cards import Card
from game.engine.moves import IllegalMove, Move
from game.i18n.language import _
from game.i18n.refusals import tell_refusal
from game.ui.cards.sprites import Look
from game.ui.draw.canvas import Canvas
from game.ui.draw.icons import pointer_mark
from game.ui.platform.actions import DIRECTIONS, Action, Pointer, Touch
from game.ui.shell.scene import Shell
from game.ui.table.layout.geometry import Poses
from game.ui.table.overlay.slip import Slip
from game.ui.table.pad_and_piles.lettering import GOLD, WHITE
from game.ui.table.stage import Stage
from game.ui.table.turn.grip import CHOSEN_LIFT, FOCUS_LIFT, Grip, Lifts
from game.ui.table.turn.groups import (
    Groups,
    draw_letters,
    group_looks,
    groups_of,
    letter_at,
    parted,
    staggered,
)
from game.ui.table.turn.prompts import (
    brief_instruction,
    describe_focus,
    instruction,
    name_the_offer,
    not_your_turn,
    run_notice,
)
from game.ui.table.turn.selection import FitsNoCapture, Selection
from game.ui.table.turn.sums import sums_to_show
from game.ui.widgets.base import Paint

_HESITATION = 6.0  # seconds
_DRAG_START = 14  # design units


class Turn:
    def __init__(
        self,
        shell: Shell,
        stage: Stage,
        begun: BeginTurn,
        play: Callable[[Move], None],
        refused: Callable[[IllegalMove], None],
    ) -> None:
        self._display = shell.display
        self._voice = shell.voice
        self._presses = shell.presses
        self._stage = stage
        self._play = play
        self._refused = refused
        self._hand = sorted(begun.view.hand)
        self._grip = Grip(self._hand)
        self._has_steered = False  # over the table, since a card was chosen
        self._begun = begun
        self.selection = self._new_selection()
        self.focus: Card | None = self._hand[0] if self._display.uses_keys else None
        self.complaint = ""
        self._refused_at: Card | None = None  # the focus, when the complaint was made
        self.suggestion: Move | None = None
        self.suggestion_look = Look.PICKED
        self._hinted: Card | None = None
        self._sought: Move | None = None  # the capture that was pointed at or stepped to
        self.needs_aiming = False  # another person's hand has taken the place of the last
        self.has_hesitated = False
        self._idle_for = 0.0  # seconds since the player last touched a card
        self._has_ignored_a_press = False

    @property
    def is_moving(self) -> bool:
        return self._grip.is_moving(self._lifts())

    @property
    def holds_a_card(self) -> bool:
        return self._grip.held is not None

    @property
    def shows_suggestion(self) -> bool:
        """It gives way while another card of the hand is in focus."""
        if self.suggestion is None:
            return False
        return self.focus == self.suggestion.card or self.focus not in self._hand

    @property
    def sums(self) -> str:
        """What the card that is pointed at or chosen adds up to, a line to each capture."""
        return sums_to_show(self.selection, self.focus, self._offer())

    @property
    def lit(self) -> int | None:
        """Which of the lettered captures is on show."""
        offer, lettered = self._offer(), self.selection.lettered
        return lettered.index(offer) if offer and offer in lettered else None

    @property
    def brief(self) -> str:
        """For a slip too small for both sentence and captures. A refusal is given its time."""
        has_moved_on = self.focus != self._refused_at and self.focus in self.selection.pickable
        if self.notice or (self.complaint and not has_moved_on and self._idle_for < _HESITATION):
            return ""
        keys = self._display.key_names if self._display.uses_keys else None
        return brief_instruction(self.selection, self._offer(), keys)

    @property
    def notice(self) -> str:
        """Why a press played nothing, for as long as another would not either."""
        return run_notice() if self._has_ignored_a_press and self._presses.is_in_a_run else ""

    def prompt(self, *, is_spoken: bool = False, with_tip: bool = True) -> str:
        cast, seat = self._stage.roster.cast, self.selection.view.seat
        display = self._display
        return instruction(
            self.selection,
            self.focus,
            self._offer(),
            self._stage.art.deck.names,
            keys=display.key_names if display.uses_keys else None,
            whose=cast.names[seat] if cast.you is None and seat is not None else "",
            is_spoken=is_spoken,
            with_tip=with_tip,
        )

    def follow_settings(self) -> None:
        """A change in the help that is given starts the choice again."""
        fresh = self._new_selection()
        if (fresh.helps, fresh.confirms) != (self.selection.helps, self.selection.confirms):
            self.put_back()
            self.selection = fresh

    def update(self, seconds: float) -> None:
        self._idle_for += seconds
        self.has_hesitated |= self._idle_for >= _HESITATION
        self._has_ignored_a_press &= self._presses.is_in_a_run
        self._grip.update(seconds, self._lifts(), at_once=self._display.settings.reduced_motion)

    def on_pointer(self, pointer: Pointer, slip: Slip | None) -> None:
        is_a_tap = pointer.is_finger and not self._grip.held
        card = self.card_at(pointer.position, as_shown=is_a_tap)
        capture = self._capture_at(pointer.position, slip)
        self._presses.aim(pointer, lambda spot: self._capture_at(spot, slip) or self.card_at(spot))
        if capture or not self._display.uses_keys:
            self._sought = capture
        if card:
            self._idle_for = 0.0
        if pointer.touch is Touch.CANCEL:
            self.let_go()
            self.focus = self.focus if self._display.uses_keys else None
        elif pointer.touch is Touch.MOVE and self._grip.held:
            self._grip.drag(pointer.position, self._display.theme.px(_DRAG_START))
        elif pointer.touch is Touch.MOVE:
            self.focus = card
        elif pointer.touch is Touch.PRESS:
            self.focus = card
            self.let_go()
            if capture:
                self._take(capture, is_deliberate=self._presses.is_deliberate)
            elif card and card in self._hand:
                self._grip.grab(card, pointer.position)
            elif self._presses.is_deliberate and not (slip and slip.holds(pointer.position)):
                self._click_table(card)
        elif pointer.touch is Touch.RELEASE and self._grip.held:
            self._release(self._grip.held, card, pointer.position)
            self.let_go()

    def on_action(self, action: Action) -> bool:
        """Says whether the action was the turn's."""
        selection, focus, self._idle_for = self.selection, self.focus, 0.0
        if action is Action.ACCEPT and not selection.card:
            focus = focus or self._hinted  # it is on show already
        has_offers = selection.helps and selection.card is not None
        if action in DIRECTIONS and has_offers:
            self._step_offer(sum(DIRECTIONS[action]))
            self._presses.end_run()
        elif action in DIRECTIONS:
            self._move_focus(*DIRECTIONS[action])
            self._has_steered = selection.card is not None
            self._presses.end_run()
        elif action in (Action.ACCEPT, Action.PICK) and not self._presses.is_deliberate:
            self.focus = focus or self._first_focus
            self._ignore_the_press()
        elif action is Action.BACK and (selection.card or self._grip.held):
            self.put_back()
        elif action in (Action.ACCEPT, Action.PICK) and has_offers:
            # No capture is offered until the keys are in use, so the first Enter only shows one.
            if self._display.uses_keys or selection.ready:
                self._attempt(lambda: self._offer() or selection.submit())
            else:
                self._step_offer(0)
        elif action is Action.ACCEPT and selection.card and not self._enter_picks:
            self.submit()
        elif (
            action in (Action.ACCEPT, Action.PICK)
            and selection.card
            and focus in selection.view.board.table
            and focus
        ):
            self._attempt(lambda: selection.pick(focus))
        elif action in (Action.ACCEPT, Action.PICK) and focus in self._hand and focus:
            self._choose(focus)
        elif action in (Action.ACCEPT, Action.PICK):
            self._set_focus(self._first_focus)
        else:
            return False
        return True

    def on_number(self, number: int) -> None:
        if number < len(self._hand):
            self.selection.cancel()
            self._set_focus(self._hand[number])
            self._presses.end_run()

    def on_letter(self, number: int, *, only_shows: bool = False) -> bool:
        """Says whether a capture has that letter. With `only_shows`, it is shown first."""
        lettered = self.selection.lettered
        if number >= len(lettered):
            return False
        if only_shows and self.lit != number:
            self._show_offer(lettered[number])
        else:
            self._take(lettered[number], is_deliberate=not self._presses.is_in_a_run)
        return True

    def suggest(self, move: Move, *, takes_focus: bool = True) -> None:
        """Show a move on the cards, as a hint or a lesson does."""
        self.put_back()
        self.suggestion, self._hinted = move, move.card if takes_focus else None
        self.focus = self._hinted if self._display.uses_keys else None

    def submit(self) -> None:
        self._attempt(self.selection.submit)

    def put_back(self) -> None:
        self.focus = self.selection.card if self._display.uses_keys else None
        self.complaint, self._sought = "", None
        self.let_go()
        self.selection.cancel()

    def let_go(self) -> None:
        self._grip.let_go()

    def refuse(self, reason: str) -> None:
        self.complaint, self._refused_at, self._idle_for = reason, self.focus, 0.0
        self._voice.audio.play("refusal")
        self._voice.speech.say(reason, interrupt=True)

    def card_at(self, position: tuple[int, int], *, as_shown: bool = False) -> Card | None:
        """A lifted card also counts where it lay, or it would flicker under a mouse."""
        stage, view = self._stage, self.selection.view
        card = stage.layout.card_at(self.poses() if as_shown else stage.poses(), position)
        if card is None and not self._grip.is_dragging:
            card = stage.layout.card_at(stage.poses() if as_shown else self.poses(), position)
        return card if card in view.hand or card in view.board.table else None

    def poses(self) -> Poses:
        poses, table = self._stage.poses(), self.selection.view.board.table
        offer = self._whole_offer()
        poses = parted(poses, table, offer.take) if offer else staggered(poses, self.groups())
        return self._grip.moved(poses, self._stage.layout.ratio)

    def groups(self) -> Groups:
        selection, focus = self.selection, self.focus
        if not selection.helps or (self.shows_suggestion and not selection.card):
            return {}
        if selection.card:
            return groups_of(selection.lettered)
        return groups_of(selection.moves_of(focus)) if focus else {}

    def looks(self) -> dict[Card, Look]:
        selection, focus, table = self.selection, self.focus, self.selection.view.board.table
        looks: dict[Card, Look] = {}
        if selection.card:
            pickable = selection.pickable
            looks = {card: Look.FADED for card in table if card not in pickable}
            if whole := self._whole_offer():
                # A cross would say that the other captures' cards cannot be taken.
                looks |= dict.fromkeys(table if self._stage.art.deck.may_dim else (), Look.FADED)
                return looks | dict.fromkeys((whole.card, *whole.take), Look.PICKED)
            looks |= group_looks(self.groups())
            if offer := self._offer():
                # Once cards are picked one by one, those must stand out from the rest of the offer.
                looks |= dict.fromkeys(offer.take, Look.OUTLINED)
            looks |= dict.fromkeys((*selection.picked, selection.card), Look.PICKED)
        elif self.suggestion and self.shows_suggestion:
            looks = dict.fromkeys(
                (self.suggestion.card, *self.suggestion.take), self.suggestion_look
            )
        elif focus in self._hand and focus and selection.helps:
            moves = selection.moves_of(focus)
            look = Look.PICKED if len(moves) == 1 else Look.OUTLINED
            looks = {card: look for move in moves for card in move.take}
            if groups := self.groups():
                looks = dict.fromkeys(table, Look.FADED) | group_looks(groups)
        if focus and (focus in self._hand or selection.card):
            looks.setdefault(focus, Look.SHARED if self.groups() else Look.OUTLINED)
        return looks

    def draw(self, canvas: Canvas) -> None:
        poses, theme = self.poses(), self._display.theme
        self._stage.draw(canvas, poses, self.looks())
        self._underline_the_hand(canvas)
        paint = Paint(canvas, theme, self._stage.art)
        for card in self._under_the_marker():
            pose = poses[card]
            tip = (pose.x, pose.y - pose.height * 0.53 - theme.px(5))
            canvas.centred(pointer_mark(theme.px(26), WHITE), tip)
        draw_letters(paint, poses, self.groups(), self.lit)

    def _under_the_marker(self) -> tuple[Card, ...]:
        if not self._display.uses_keys:
            return ()
        if self.selection.helps and (offer := self._offer()):
            return offer.take or (offer.card,)
        return (self.focus,) if self.focus else ()

    def _underline_the_hand(self, canvas: Canvas) -> None:
        """In gold, as the name of whoever is to play is ringed."""
        layout, poses = self._stage.layout, self._stage.poses()
        if layout.near_seat(self._stage.sight) != self.selection.view.seat:
            return
        across, height = [poses[card].x for card in self._hand], layout.hand_height
        line = Rect(0, 0, max(across) - min(across) + height * layout.ratio * 0.6, height * 0.02)
        line.center = (
            round((min(across) + max(across)) / 2),
            round(layout.hand.bottom + height * 0.032),
        )
        canvas.box(line, GOLD, line.height // 2)

    def _new_selection(self) -> Selection:
        settings, view = self._display.settings, self._begun.view
        if self._begun.always_helps:
            return Selection(view)
        helps = settings.capture_help and not self._begun.never_helps
        return Selection(view, helps=helps, confirms=settings.confirm_moves)

    @property
    def _first_focus(self) -> Card:
        """Where the keys start: on a hinted card, so that Enter plays no other by surprise."""
        return self._hinted or self._hand[0]

    @property
    def _enter_picks(self) -> bool:
        """Without help, Enter picks a card that was sought out, where playing would be refused."""
        selection = self.selection
        is_new = self.focus in selection.view.board.table and self.focus not in selection.picked
        return self._has_steered and is_new and selection.ready is None

    def _offer(self) -> Move | None:
        """The capture to outline: the one sought or suggested, or else what Enter would play."""
        selection = self.selection
        wanted = [self._sought, self.suggestion]
        if self._display.uses_keys and selection.helps:
            wanted = [self._sought, selection.ready, self.suggestion, *selection.candidates[:1]]
        return next((move for move in wanted if move in selection.candidates), None)

    def _whole_offer(self) -> Move | None:
        """The offer, unless its cards are being picked one by one."""
        return self._offer() if self.selection.helps and not self.selection.picked else None

    def _step_offer(self, step: int) -> None:
        moves, offer = self.selection.candidates, self._offer()
        self._show_offer(moves[(moves.index(offer) + step) % len(moves) if offer else 0])

    def _show_offer(self, move: Move) -> None:
        self._sought, self.complaint = move, ""
        text = name_the_offer(self.selection, move, self._stage.art.deck.names, in_full=True)
        self._voice.speech.say(text, interrupt=True)

    def _capture_at(self, position: tuple[int, int], slip: Slip | None) -> Move | None:
        """By its row or its letter, which also counts where it lay before its card was lifted."""
        if not (lettered := self.selection.lettered):
            return None
        theme, ratio, groups = self._display.theme, self._stage.layout.ratio, self.groups()
        resting, table = self._stage.poses(), self.selection.view.board.table
        places = (self.poses(), staggered(resting, groups), parted(resting, table, ()))
        numbers = (
            slip.row_at(position) if slip else None,
            *(letter_at(theme, ratio, poses, groups, position) for poses in places),
        )
        return next((lettered[n] for n in numbers if n is not None and n < len(lettered)), None)

    def _take(self, capture: Move, *, is_deliberate: bool) -> None:
        if is_deliberate:
            self._sought = None
            self._attempt(lambda: self.selection.pick_whole(capture))
        else:
            self._ignore_the_press()

    def _lifts(self) -> Lifts:
        hinted = self.suggestion.card if self.suggestion and self.shows_suggestion else None
        wanted = (
            (hinted, FOCUS_LIFT),
            (self.focus, FOCUS_LIFT),
            (self.selection.card, CHOSEN_LIFT),
        )
        return {card: lift for card, lift in wanted if card}

    def _click_table(self, card: Card | None) -> None:
        if card is None:
            self.put_back()
        elif self.selection.card:
            self._attempt(lambda: self.selection.pick(card))
        else:
            self.refuse(_("First choose a card from your hand."))

    def _release(self, held: Card, under: Card | None, position: tuple[int, int]) -> None:
        selection = self.selection
        self.needs_aiming &= not self._presses.has_moved
        # A click that wobbled is still a click; a card dragged away and brought back is not.
        is_near = self._grip.distance <= self._stage.layout.hand_height / 4
        is_a_click = not self._grip.is_dragging or (under == held and is_near)
        if self._grip.is_dragging and position[1] < self._stage.layout.hand.y:
            self._choose(held, under)
        elif not self._presses.is_deliberate:
            self._ignore_the_press()
        elif self.needs_aiming:
            self.refuse(not_your_turn(self._stage.roster.cast.names[selection.view.seat or 0]))
        elif is_a_click and selection.card == held:
            self.submit() if selection.awaits_confirmation else self.put_back()
        elif is_a_click:
            self._choose(held)

    def _ignore_the_press(self) -> None:
        if not self._has_ignored_a_press:
            self._voice.speech.say(run_notice(), interrupt=True)
        self._has_ignored_a_press = True

    def _choose(self, card: Card, dropped_on: Card | None = None) -> None:
        selection, self._has_steered, self._sought = self.selection, False, None

        def choose() -> Move | None:
            move = selection.choose(card)
            if move is None and dropped_on in selection.pickable and not selection.picked:
                return selection.pick(dropped_on) if dropped_on else None
            return move

        is_open = not self._attempt(choose) and selection.card
        if is_open and self._display.uses_keys and not selection.helps:
            suggested = (
                self.suggestion.take
                if self.suggestion in selection.candidates and self.suggestion
                else ()
            )
            self.focus = next(iter([*suggested, *selection.pickable]), card)

    def _attempt(self, step: Callable[[], Move | None]) -> bool:
        """Says whether the step settled a move."""
        names = self._stage.art.deck.names
        self.complaint = ""
        try:
            move = step()
        except IllegalMove as error:
            self.refuse(tell_refusal(error, names))
            self._refused(error)
        except FitsNoCapture as error:
            self.refuse(tell_refusal(error.refusal, names))
        else:
            if move:
                self._play(move)
                return True
            self._voice.speech.say(self.prompt(is_spoken=True), interrupt=True)
        return False

    def _move_focus(self, across: int, down: int) -> None:
        row = self.selection.pickable if self.selection.card else self._hand
        if self.focus not in row or self.focus is None:
            self._set_focus(next(iter(row), self.selection.card))
            return
        poses, place = self._stage.poses(), row.index(self.focus)
        here = poses[self.focus]
        beyond = [card for card in row if (poses[card].y - here.y) * down > here.height / 2]
        if beyond:
            self._set_focus(
                min(beyond, key=lambda c: math.dist((poses[c].x, poses[c].y), (here.x, here.y)))
            )
        else:
            self._set_focus(row[(place + across + down) % len(row)])

    def _set_focus(self, card: Card | None) -> None:
        self.focus, self.complaint = card, ""
        if card:
            text = describe_focus(self.selection, card, self._stage.art.deck.names)
            self._voice.speech.say(text, interrupt=True)
