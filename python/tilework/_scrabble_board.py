"""A Scrabble position drawn for people, as text and as SVG."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from . import _native, _svg

# Each sign's colour and label.
PREMIUMS = {
    ".": ("#dfe4d7", ""),
    "d": ("#b9dcee", "2L"),
    "t": ("#74b2e0", "3L"),
    "q": ("#93a0e8", "4L"),
    "D": ("#f5c0c0", "2W"),
    "T": ("#ee8a78", "3W"),
    "Q": ("#cf8fd0", "4W"),
}
BLANK_INK = "#a3241b"
FAINT_INK = "#4d463f"
PIXELS_PER_SQUARE = 30
# The room for the names of rows and columns.
MARGIN = 0.8


def column_name(column: int) -> str:
    return "A" * (column // 26) + ascii_uppercase[column % 26]


def caption(position: _native.Position) -> str:
    return f"Scores {' / '.join(map(str, position.scores()))}, bag {position.bag_size()}"


def text(position: _native.Position) -> str:
    board = position.board()
    rows = [[column_name(column) for column in range(len(board))]]
    rows += [[tile or "." for tile in row] for row in board]
    width = max(len(cell) for row in rows for cell in row)
    lines = [
        f"{number or '':>2} {' '.join(cell.ljust(width) for cell in row)}".rstrip()
        for number, row in enumerate(rows)
    ]
    return "\n".join([*lines, f"Rack {position.rack() or 'unknown'}. {caption(position)}"])


def svg(position: _native.Position, laid: Iterable[tuple[int, int, str]]) -> _svg.Svg:
    """The tiles that are `laid` stand out, or else those of the last play."""
    rules = position.rules()
    values = {face: value for face, _, value in rules.tiles()}
    board = position.board()
    rack = position.rack_faces()
    marked = []
    for row, column, face in laid:
        board[row][column] = face
        rack.remove(face if face in values else "?")
        marked.append((row, column))
    marked = marked or position.last_squares()

    side = len(board)
    width = max(side, rules.rack_size(), 7) + MARGIN + 0.3
    parts = list(_empty_board(rules))
    for row, faces in enumerate(board):
        for column, face in enumerate(faces):
            if face:
                colour = _svg.MARKED_TILE if (row, column) in marked else _svg.TILE
                parts += _tile(MARGIN + column, MARGIN + row, face, values, colour)
    for place, face in enumerate(rack):
        parts += _tile((width - len(rack)) / 2 + place, MARGIN + side + 0.3, face, values, _svg.TILE)
    parts.append(_svg.label(width / 2, MARGIN + side + 1.8, caption(position), 0.42, FAINT_INK))
    title = f"Scrabble board, with the rack {position.rack() or 'unknown'}"
    return _svg.picture(title, width, MARGIN + side + 2.3, PIXELS_PER_SQUARE, parts)


def _empty_board(rules: _native.Rules) -> Iterator[str]:
    for row, signs in enumerate(rules.board()):
        middle = MARGIN + row + 0.5
        yield _svg.label(MARGIN / 2, middle, str(row + 1), 0.38, FAINT_INK)
        yield _svg.label(middle, MARGIN / 2, column_name(row), 0.38, FAINT_INK)
        for column, sign in enumerate(signs):
            colour, name = PREMIUMS[sign]
            yield _svg.square(MARGIN + column, MARGIN + row, colour)
            if (row, column) == rules.centre():
                yield _svg.face(MARGIN + column, MARGIN + row, "★", FAINT_INK)
            elif name:
                yield _svg.label(MARGIN + column + 0.5, middle, name, 0.34, FAINT_INK)


def _tile(x: float, y: float, face: str, values: dict[str, int], colour: str) -> Iterator[str]:
    """A blank that has been played is the one face that has no value."""
    yield _svg.square(x, y, colour)
    yield _svg.face(x, y, face, _svg.INK if face in values else BLANK_INK)
    if values.get(face):
        yield _svg.label(x + 0.8, y + 0.8, str(values[face]), 0.24)
