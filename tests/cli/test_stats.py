import json

from game.model.home import Home
from game.storage.matches.archive import Archive
from tests.cli.running import completed
from tests.storage.samples import finished, shelve


def people(folder):
    status, (line,), errors = completed("stats", SCOPA_HOME=str(folder))
    assert (status, errors) == (0, [])
    return json.loads(line)["people"]


def test_a_new_player_has_no_matches_and_gets_no_files(tmp_path):
    nothing = {"name": "", "played": 0, "won": 0, "drawn": 0, "lost": 0, "stars": 0}
    assert (people(tmp_path), list(tmp_path.iterdir())) == ([nothing], [])


def test_decided_matches_are_counted_wherever_they_are(tmp_path):
    home, matches = Home.at(tmp_path), [finished(seed) for seed in range(12)]
    shelve(home, *matches[:2])
    for saved in matches[1:]:
        Archive(home).add(saved)
    winners = [each.match.winners for each in matches]
    won, drawn, lost = map(winners.count, [(0,), (0, 1), (1,)])
    assert people(tmp_path) == [
        {"name": "Niccolò", "played": 12, "won": won, "drawn": drawn, "lost": lost, "stars": 0}
    ]
