"""The folder that 1.0.0 gave every computer's first person."""

import json

import pytest

from game.model.ownership import FIRST
from game.model.people import Person
from game.storage.people.first_folder import FirstFolder
from game.storage.people.person_file import PERSON_FILE
from tests.storage.samples import FIXTURES


@pytest.mark.parametrize(("name", "others"), [("Tom", []), ("Marc", ["Marc"])])
def test_a_file_without_past_names_is_known_by_its_name(home, name, others):
    entry = json.loads((FIXTURES / "person-v1.json").read_bytes())
    home.folder_of(FIRST).mkdir(parents=True)
    text = json.dumps(entry | {"name": name, "answers_to": []})
    (home.folder_of(FIRST) / PERSON_FILE).write_text(text)
    tom = Person("1" * 16, "Tom", answers_to=("tom",))
    assert [each.name for each in FirstFolder(home).other_names(tom)] == others
