from reditum_print.drawing.shapes import Group
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.rulebook import player_aids
from tests.reditum_print.kits import edition, small_spec, spec_text


def named_groups(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from [shape] if shape.name else []
            yield from named_groups(shape.shapes)


def test_editions_of_one_name_share_a_stored_drawing_only_where_it_is_the_same():
    editions = [
        edition(small_spec()),
        edition(small_spec(), "de"),
        edition(small_spec(), ink="lines"),
        edition(small_spec("[print]\ncolours.yellow = '#ff00ff'\ncards.exit.title = 'Door'")),
        edition(spec_text(5, 3, [(2, 1)], "[print]\ncell = 60")),
    ]
    stored, boards = {}, set()
    for chosen in editions:
        board = board_picture(chosen)
        cards = (card_front(chosen, "exit"), card_back(chosen, "yellow"))
        boards.add(board)
        for piece in (board, *cards, *player_aids(chosen).values()):
            for group in named_groups(piece.shapes):
                assert stored.setdefault(group.name, group.shapes) == group.shapes, group.name
    assert len(boards) == len(editions)
