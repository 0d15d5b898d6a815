"""The characters greet a new match once."""

from game.controller.talk.reactions import CharacterReactions
from game.model.home import Home
from game.model.settings import Settings
from game.storage.files.documents import DocumentStore
from game.storage.recent_lines import RecentLines
from tests.storage.samples import new_match


def test_a_match_that_is_opened_again_is_not_greeted_again(tmp_path):
    home, saved = Home.at(tmp_path), new_match()
    heard = RecentLines(home, DocumentStore(home.damaged))
    first, again = (
        CharacterReactions(saved, Settings, heard).greet(saved.match, is_rematch=False)
        for _ in range(2)
    )
    assert first.remark and again is None
