"""What the pictures of boards are made of. A square is one unit wide."""

from collections.abc import Iterable
from html import escape

PAPER = "#faf7f0"
INK = "#2b2118"
TILE = "#f1d9a0"
MARKED_TILE = "#ffc247"


class Svg(str):
    """The text of an SVG file, which a notebook draws."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return self


def picture(title: str, width: float, height: float, pixels_per_unit: int, parts: Iterable[str]) -> Svg:
    """It has a background of its own, so that it reads on a dark page too."""
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * pixels_per_unit:g}" height="{height * pixels_per_unit:g}" '
        f'font-family="sans-serif" text-anchor="middle"><title>{escape(title)}</title>'
        f'<rect width="{width:g}" height="{height:g}" rx=".2" fill="{PAPER}"/>{"".join(parts)}</svg>'
    )


def square(x: float, y: float, colour: str) -> str:
    return f'<rect x="{x + 0.04:g}" y="{y + 0.04:g}" width=".92" height=".92" rx=".1" fill="{colour}"/>'


def label(x: float, y: float, text: str, size: float, colour: str = INK) -> str:
    """Text that is centred on a point."""
    baseline = y + 0.35 * size
    return f'<text x="{x:g}" y="{baseline:g}" font-size="{size:g}" fill="{colour}">{escape(text)}</text>'


def face(x: float, y: float, text: str, colour: str = INK) -> str:
    """The letters on a square, made to fit."""
    return label(x + 0.5, y + 0.5, text, min(0.6, 0.95 / max(len(text), 1)), colour)
