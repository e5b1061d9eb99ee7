from dcw_print.games.field_hospital.pages.boards import boards
from dcw_print.printing.layout.frame import Icon
from tests.games.field_hospital.pages.table_top import game_of
from tests.paper import MM, items


def parts_of(folder=None, body=""):
    game = game_of(folder, body)
    return {part.name: part for part in boards(game.kit, game.facts, "letter")}


def test_each_die_but_the_d6_has_one_chit_for_each_face(tmp_path):
    body = "supplies: {dice: 2d6 + 3d4 + 1d20 + 2d20, cubes: {remove: all}}"
    groups = parts_of(tmp_path, body)["tokens"].groups
    faces = [[c.front.art.words for c in g.counters for _ in range(c.copies)] for g in groups]
    assert faces == [[f"{n + 1} d{sides}" for n in range(sides)] for sides in (4, 8, 10, 12, 20)]


def test_every_cube_has_a_stand_in_that_fits_a_cell_and_differs_by_its_icon():
    declared = game_of().kit.cubes
    cubes = [group.counters[0] for group in parts_of()["tokens"].groups[-len(declared) :]]
    assert [cube.copies for cube in cubes] == [kind.count for kind in declared]
    assert all(10 * MM <= cube.front.art.width < 12 * MM for cube in cubes)
    assert len({items(cube.front.art, Icon)[0][2].name for cube in cubes}) == len(declared)


def test_with_nothing_to_stand_in_for_there_are_no_tokens(tmp_path):
    body = """
        supplies: {cubes: {remove: all}}
        phases: [{id: a, name: A, days: 1, deck: operations, steps: [arrivals, draw, admit]}]
        decks: {operations: {remove: all, cards: [{id: a, title: A, casualties: {icw: 2d6}}]}}
    """
    assert "tokens" not in parts_of(tmp_path, body)
