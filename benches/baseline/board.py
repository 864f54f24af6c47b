"""A Gomoku board of 768 px, drawn with Pillow as Discord bots usually draw one.

The background and the two stones are drawn once. Each picture is a copy of the background with
the stones pasted on, saved as a PNG. `board.py MOVE...` prints the cost of each way to do that.
"""

import io
import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

LINES = 15
CELL = 48
SIDE = CELL * (LINES + 1)
SUPERSAMPLE = 4
WOOD = (222, 184, 120)
INK = (74, 52, 28)
RUNS = 100
POINTS = {f"{chr(ord('a') + x)}{LINES - y}": (x, y) for x in range(LINES) for y in range(LINES)}


def draw_disc(draw: ImageDraw.ImageDraw, x: float, y: float, radius: float, fill: Colour) -> None:
    draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=fill)


def draw_background() -> Image.Image:
    cell = CELL * SUPERSAMPLE
    image = Image.new("RGB", (SIDE * SUPERSAMPLE, SIDE * SUPERSAMPLE), WOOD)
    draw = ImageDraw.Draw(image)
    font = ImageFont.load_default(17 * SUPERSAMPLE)
    near, far = cell - SUPERSAMPLE, LINES * cell + SUPERSAMPLE - 1
    for line in range(LINES):
        at = (line + 1) * cell
        low, high = at - SUPERSAMPLE, at + SUPERSAMPLE - 1
        draw.rectangle((low, near, high, far), fill=INK)
        draw.rectangle((near, low, far, high), fill=INK)
        for edge in (13 * SUPERSAMPLE, (SIDE - 13) * SUPERSAMPLE):
            draw.text((at, edge), chr(ord("A") + line), INK, font, anchor="mm")
            draw.text((edge, at), str(LINES - line), INK, font, anchor="mm")
    for column, row in ((3, 3), (3, 11), (7, 7), (11, 3), (11, 11)):
        draw_disc(draw, (column + 1) * cell, (row + 1) * cell, 5 * SUPERSAMPLE, INK)
    return image.reduce(SUPERSAMPLE)


def draw_stone(rim: Colour, highlight: Colour) -> Image.Image:
    cell, steps = CELL * SUPERSAMPLE, 44
    image = Image.new("RGBA", (cell, cell))
    draw = ImageDraw.Draw(image)
    for step in range(steps):
        t = step / steps
        red, green, blue = (round(a + (b - a) * t) for a, b in zip(rim, highlight, strict=True))
        centre = cell / 2 - 7 * SUPERSAMPLE * t
        draw_disc(draw, centre, centre, 22 * SUPERSAMPLE * (1 - t), (red, green, blue))
    return image.reduce(SUPERSAMPLE)


BACKGROUND = draw_background()
STONES = [draw_stone((20, 20, 24), (96, 96, 104)), draw_stone((204, 204, 200), (255, 255, 255))]


def square(move: str) -> tuple[int, int, int, int]:
    left, top = (index * CELL + CELL // 2 for index in POINTS[move])
    return left, top, left + CELL, top + CELL


def draw_board(moves: Sequence[str]) -> Image.Image:
    board = BACKGROUND.copy()
    for turn, move in enumerate(moves):
        board.paste(STONES[turn % 2], square(move), STONES[turn % 2])
    return board


def encode(board: Image.Image, level: int = -1) -> bytes:
    """The level -1 is Pillow's default."""
    buffer = io.BytesIO()
    board.save(buffer, "PNG", compress_level=level)
    return buffer.getvalue()


def with_palette(moves: Sequence[str]) -> Callable[[], Image.Image]:
    """Draws from opaque tiles that were reduced to one palette beforehand."""
    whole = draw_board(moves).quantize()
    background = BACKGROUND.quantize(palette=whole, dither=Image.Dither.NONE)
    tiles = [(whole.crop(square(move)), square(move)) for move in moves]

    def draw() -> Image.Image:
        board = background.copy()
        for tile, place in tiles:
            board.paste(tile, place)
        return board

    return draw


def cost(make: Callable[[], bytes]) -> dict[str, float]:
    """The median CPU time of making a picture, and its size."""
    size, times = len(make()), []
    for _ in range(RUNS):
        began = time.thread_time()
        make()
        times.append(time.thread_time() - began)
    return {"seconds": statistics.median(times), "bytes": size}


def main(moves: Sequence[str]) -> None:
    draw_indexed = with_palette(moves)
    costs = [
        ("default", cost(lambda: encode(draw_board(moves)))),
        ("level 1", cost(lambda: encode(draw_board(moves), 1))),
        ("level 1 with a palette", cost(lambda: encode(draw_indexed(), 1))),
    ]
    print(json.dumps(costs))


if __name__ == "__main__":
    main(sys.argv[1:])
