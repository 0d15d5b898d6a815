"""The table for a warm-up: its pad shows stars, and its slip says how to pick cards."""

from pygame import Rect

from game.controller.activities.controls import Control
from game.controller.activities.warm_up import Phase, WarmUpPlay
from game.controller.warm_ups.words import working_of
from game.engine.cards import Card
from game.engine.scoring import PRIME_VALUES
from game.i18n.language import _
from game.i18n.phrases import say
from game.i18n.readouts import read_hand
from game.model.warm_ups import SOLVED_FOR_A_STAR, STARS, WarmUpKind, stars_for
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import Type
from game.ui.platform.actions import Action
from game.ui.shell.routes import Destination
from game.ui.shell.scene import Shell
from game.ui.table.count.festivity import CONFETTI_SECONDS, draw_confetti
from game.ui.table.overlay.overlay import Overlay, Unseen
from game.ui.table.overlay.slip import Words
from game.ui.table.pad_and_piles.lettering import GOLD, draw_badge, fitted
from game.ui.table.pad_and_piles.pad import draw_blank_pad
from game.ui.table.scene import TableScene
from game.ui.table.turn.turn import Turn
from game.ui.widgets.base import Paint, Widget
from game.ui.widgets.rewards import star_picture
from game.ui.widgets.warm_ups import draw_ticks, tell_found, tell_progress, towards_a_star


class StarPad(Unseen):
    """In place of the score: the stars won, and a tick for each answer since the last."""

    def __init__(self, title: str, solved: int, *, is_full: bool) -> None:
        super().__init__(f"{title}. {tell_progress(solved)}", key="pad")
        self._title = title
        self._solved = solved
        self._ticks = SOLVED_FOR_A_STAR if is_full else towards_a_star(solved)

    def draw(self, paint: Paint) -> None:
        canvas, px, ink = paint.canvas, paint.theme.px, paint.theme.colours.text
        inner, stars = draw_blank_pad(paint, self.rect), stars_for(self._solved)
        title = fitted(self._title, Type("serif", px(17)), inner.width, ink)
        canvas.centred(title, (inner.centerx, inner.y + px(23)))
        step = min(inner.width // STARS, px(36))
        for place in range(STARS):
            x = inner.centerx + (place - (STARS - 1) / 2) * step
            canvas.centred(star_picture(step, place < stars), (x, inner.y + px(55)))
        row = Rect(0, 0, step * (STARS - 0.4), step * 0.6)
        row.center = (inner.centerx, inner.y + px(90))
        if stars < STARS:
            draw_ticks(paint, row, self._ticks, SOLVED_FOR_A_STAR)
        else:
            found = fitted(tell_found(self._solved), Type("text-bold", px(17)), inner.width, ink)
            canvas.centred(found, row.center)
        super().draw(paint)


class WarmUpTable(TableScene):
    def __init__(self, shell: Shell, play: WarmUpPlay, returns_to: Destination) -> None:
        self._play = play
        self._phase = play.phase
        self._knows_how = False  # to pick cards, having made a move here
        self._confetti_age = CONFETTI_SECONDS
        super().__init__(shell, play, returns_to)
        self.stage.shows_score = False

    def update(self, seconds: float) -> None:
        if (
            self._kind is WarmUpKind.PAIR
            and self._must_pick
            and self.turn
            and self.turn.selection.picked
        ):
            self.turn.submit()  # no further card could put it right
        super().update(seconds)
        if self._phase is self._play.phase:
            return
        self._phase = self._play.phase
        if self._phase is Phase.ASKING:
            self.voice.speech.say(self._read_cards())
        elif self._phase is Phase.CHEERING:
            self._celebrate()

    def animate(self, seconds: float) -> bool:
        is_falling = self._confetti_age < CONFETTI_SECONDS
        self._confetti_age += seconds
        return super().animate(seconds) or is_falling

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        paint = self.paint(canvas)
        if self.turn and self._kind is WarmUpKind.PRIMIERA:
            self._draw_worths(paint, self.turn)
        if self._confetti_age < CONFETTI_SECONDS:
            draw_confetti(paint, self._confetti_age)

    def words(self) -> Words:
        """The task stays under whatever else is said."""
        turn, play = self.turn, self._play
        comment = say(play.comment(), self.stage.art.deck.names)
        if self.voice.toast:
            return super().words()
        if turn is None:
            working = "" if play.phase is Phase.DEALING else working_of(play.exercise)
            return Words(comment, working, is_a_reply=True)
        if fault := turn.complaint or turn.notice:
            return Words(f"{fault}\n{comment}", is_a_reply=True)
        how = self._how(turn) if turn.has_hesitated or not self._knows_how else ""
        return Words(f"{comment}\n{how}".strip(), is_a_reply=True)

    def add_pad(self, overlay: Overlay) -> None:
        pad = StarPad(self.stage.heading, self._play.solved, is_full=self._play.has_won_a_star)
        overlay.add(pad, self.stage.layout.pad)

    def buttons_by_the_slip(self, controls: list[Control]) -> list[Widget]:
        """Where only a capture will do, nothing invites the player to lay the card down."""
        buttons = super().buttons_by_the_slip(controls)
        would_lay = self._must_pick and self.turn and not self.turn.selection.picked
        return [each for each in buttons if each.key != "take" or not would_lay]

    def on_action(self, action: Action) -> None:
        if action is Action.READ_SCORE:
            self.voice.show_toast(tell_progress(self._play.solved))
        elif action is Action.ACCEPT and self._is_on_a_card_to_pick:
            super().on_action(Action.PICK)
        else:
            super().on_action(action)

    @property
    def _kind(self) -> WarmUpKind:
        return self._play.warm_up.kind

    @property
    def _must_pick(self) -> bool:
        """A card is chosen that must take something, and has not yet been given enough."""
        selection = self.turn.selection if self.turn else None
        if not (selection and selection.card) or self._kind is WarmUpKind.NO_SWEEP:
            return False
        return not (selection.picked and selection.ready)

    @property
    def _is_on_a_card_to_pick(self) -> bool:
        """On one that is already picked, Enter tries the capture as it stands."""
        is_new = self.turn is not None and self.turn.focus not in self.turn.selection.picked
        return self._must_pick and is_new and self.layer.focused is None

    def _how(self, turn: Turn) -> str:
        if turn.selection.card is None:
            return "" if turn.suggestion else _("First choose a card from your hand.")
        if not self._must_pick:
            return turn.prompt()
        if turn.selection.picked:
            return _("Take these, or pick more cards.")
        if not self.display.uses_keys:
            return _("Pick the cards to take on the table.")
        keys = self.display.key_names
        return _("The arrows move along the table, and {accept} picks a card.").format_map(keys)

    def _celebrate(self) -> None:
        play, settings, self._knows_how = self._play, self.display.settings, True
        self.voice.audio.play("win" if play.has_won_a_star else "score")
        self.voice.speech.say(tell_progress(play.solved))
        if play.has_won_a_star and not settings.reduced_motion and settings.speed != "none":
            self._confetti_age = 0.0

    def _read_cards(self) -> str:
        exercise, names = self._play.exercise, self.stage.art.deck.names
        told = [_("On the table: {cards}.").format(cards=names.cards(exercise.table))]
        told.append(read_hand(exercise.hand, names))
        if exercise.kind is WarmUpKind.PRIMIERA:
            by_value = {card.value: card for card in sorted(exercise.hand + exercise.table)}
            worth = _("{rank} is worth {worth}.")
            told += [
                worth.format(rank=names.rank(card), worth=PRIME_VALUES[value])
                for value, card in by_value.items()
            ]
        return " ".join(told)

    def _draw_worths(self, paint: Paint, turn: Turn) -> None:
        """On each card's lower edge, what it is worth for the primiera."""
        view = turn.selection.view
        for card, pose in turn.poses().items():
            if isinstance(card, Card) and card in view.hand + view.board.table:
                size = max(14, pose.height / paint.theme.unit / 9)
                # The hand has no room under it.
                y = (
                    pose.y
                    + pose.height / 2
                    + paint.theme.px(size) * (0.3, -0.45)[card in view.hand]
                )
                draw_badge(paint, str(PRIME_VALUES[card.value]), (pose.x, y), GOLD, size=size)
