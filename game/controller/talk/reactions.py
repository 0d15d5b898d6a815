"""The characters at one table. Only the public part of a match goes further than this."""

from collections.abc import Callable
from dataclasses import replace

from game.controller.play.sight import Reaction, Update
from game.controller.talk import cues
from game.controller.talk.conversation import Conversation
from game.engine.match import Match
from game.model.faces import as_seated
from game.model.saved import SavedMatch
from game.model.settings import Settings
from game.model.talk import Part
from game.storage.recent_lines import RecentLines


class CharacterReactions:
    """The characters' moods and remarks at one table. Without `heard` they are silent."""

    def __init__(
        self, saved: SavedMatch, settings: Callable[[], Settings], heard: RecentLines | None = None
    ) -> None:
        players = enumerate(as_seated(saved.players))
        self._cast = {seat: player.face for seat, player in players if player.level}
        self._rounds_counted = 0
        # Every copy of a match shares this, as it does `origin`, which involves the deal code.
        key = f"{saved.started.timestamp():.6f} {saved.thinker_seed}"
        self._conversation = (
            Conversation(key, saved.thinker_seed, self._cast, heard, lambda: settings().talk)
            if heard
            else None
        )

    def greet(self, match: Match, *, is_rematch: bool) -> Reaction | None:
        is_new = self._conversation is not None and self._conversation.join()
        if not is_new or match.record.move_count:
            return None
        moment = cues.at_start(match.record.seating, is_rematch=is_rematch)
        return self._react(moment, "start", match)

    def watch(self, updates: list[Update], match: Match) -> list[Update]:
        """Return the updates with reactions added. `match` is the match after them."""

        def reaction(update: Update) -> Reaction | None:
            return self._react(cues.at_event(update.event, update.sight.board), "play", match)

        return [replace(update, reaction=reaction(update)) for update in updates]

    def hear_count(self, match: Match) -> Reaction | None:
        """Return the reaction to a round's count, only the first time that it is opened."""
        rounds = len(match.results)
        if rounds == self._rounds_counted or not match.state.board.is_over:
            return None
        self._rounds_counted = rounds
        totals = [match.totals_after(each) for each in range(rounds + 1)]
        moment = cues.at_count(match.state.board, totals, is_decided=match.is_over)
        return self._react(moment, "play", match)

    def hear_result(self, match: Match) -> Reaction | None:
        moment = cues.at_result(match.state.board, match.totals, match.winners)
        return self._react(moment, "end", match)

    def _react(self, moment: cues.TalkCues, part: Part, match: Match) -> Reaction | None:
        moods = {seat: mood for seat, mood in moment.moods.items() if seat in self._cast}
        remark, record = None, match.record
        if self._conversation and moment.cues:
            remark = self._conversation.remark(moment, part, len(record.rounds), record.move_count)
        return Reaction(moods, remark, moment.is_strong) if moods or remark else None
