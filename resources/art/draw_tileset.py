#!/usr/bin/env python3
"""Draws warren.png, the built-in tileset, from the rules here and the pictures in sprites.txt.

usage: draw_tileset.py [OUT.png]. The layout of the sheet must match core/art/built_in.cpp.
"""
import itertools
import struct
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SIDE = COLUMNS = 16
PIXELS = list(itertools.product(range(SIDE), repeat=2))
N, E, S, W, NE, SE, SW, NW = (1 << bit for bit in range(8))
STEPS = {(0, -1): N, (1, 0): E, (0, 1): S, (-1, 0): W, (1, -1): NE, (1, 1): SE, (-1, 1): SW, (-1, -1): NW}
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
BLOB = [sides for sides in range(256) if not any(sides & corner and sides & edges for corner, edges in CORNERS.items())]
FACE_TOP = 6


def ramp(text):
    return [(*bytes.fromhex(colour), 255) for colour in text.split()]


INKS = dict(zip("kdgsSWwnNOoyYrRbBcClLvVf", ramp(
    "14111c 353547 575a70 8b90a5 c5cad8 bdb49e f4eedc 5e3a25 96603a 7a4416 bd6f1f e8a92f ffe07a 9c2435 e5533d 2b4a94 "
    "4a7fd6 2585a8 5fdbe6 3b8f43 8fe36b 4f2f73 8a56b8 f0b88e")))
INKS["-"] = (10, 8, 20, 70)


class Theme(NamedTuple):
    """Each ramp runs from dark to light."""
    stone: list
    floor: list
    pit: list
    growth: list
    #: The share of the stone that the growth covers.
    overgrown: float


THEMES = [
    Theme(ramp("191724 34334b 4a4a66 666885 8589a3 b0b5c8"), ramp("2b2938 383647 403e51 47455a 535268"),
          ramp("08070e 09080f 0c0b15 11101c"), ramp("2f4a4a 41625a 5b7f6c"), 0),
    Theme(ramp("131c1a 2c3b37 42544b 5e7163 7f917b aebb9c"), ramp("262d24 37402f 3f4936 48523d 576148"),
          ramp("10303d 15414f 1f5c66 4f9a98"), ramp("2f5a2b 467a33 6a9944"), 0.33),
    Theme(ramp("33201a 6b4630 8f6540 b78a55 d6ac6e f2d79b"), ramp("5e4532 7b5e41 856747 8f714e a08259"),
          ramp("120a0a 140b0b 180e0c 1e120f"), ramp("9a7b4e ad8d5a c2a36c"), 0),
    Theme(ramp("160d12 35212a 4d3037 694549 89605c b58a78"), ramp("1e161c 2d232a 352930 3d3037 4b3b41"),
          ramp("b8301a e05a1c f58f27 ffd45e"), ramp("7a2318 c2431a f58f27"), 0),
]


def noise(*keys):
    """From 0 up to 1, and the same on every machine."""
    value = zlib.crc32(repr(keys).encode())
    return (value * 2654435761 >> 11) % 1024 / 1024


def blotches(x, y, key):
    """Smooth noise that wraps round a tile."""
    (left, across), (top, down) = divmod(x, 4), divmod(y, 4)
    return sum(noise((left + i) % 4, (top + j) % 4, key) * (across if i else 4 - across) * (down if j else 4 - down)
               for i in (0, 1) for j in (0, 1)) / 16 * 0.85 + noise(x, y, key) * 0.15


def mixed(under, over, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over))


def read_pictures():
    pictures = {}
    for line in (HERE / "sprites.txt").read_text().splitlines():
        if line.startswith(":"):
            band = [pictures.setdefault(name, []) for name in line.split()[1:]]
        elif line and not line.startswith("#"):
            for rows, row in zip(band, line.split(), strict=True):
                assert len(row) == SIDE, row
                rows.append(row)
    return pictures


PICTURES = read_pictures()


def sprite(name, theme=None, outlined=True):
    inks = INKS | dict(zip("012345", theme.stone if theme else []))
    tile = {(x, y): inks[ink] for y, row in enumerate(PICTURES[name]) for x, ink in enumerate(row) if ink != "."}
    solid = {at for at, colour in tile.items() if colour[3] == 255}
    rim = {(x + dx, y + dy) for x, y in solid for dx, dy in list(STEPS)[:4]} - solid
    return tile | {at: INKS["k"] for at in rim if outlined}


def side_of(x, y):
    """The neighbour in which a pixel lies, or 0 within the tile."""
    return STEPS.get((x // SIDE, y // SIDE), 0)


def is_open(sides, x, y):
    side = side_of(x, y)
    return bool(sides & (side | CORNERS.get(side, 0)))


def brick(theme, x, row, key):
    course, line = divmod(row, 3)
    along = x + 4 * (course % 2) + 1
    if line == 2 or along % 8 == 0:
        return mixed(theme.stone[0], theme.stone[1], 0.6)
    # Bricks that cross into the next tile are alike in every variant.
    shade = noise(along // 8, course, key) if along // 8 == 1 else 0.5
    colour = mixed(theme.stone[1], theme.stone[2], 0.55 + 0.45 * shade)
    return mixed(colour, theme.stone[3], 0.45) if line == 0 else colour


def wall(theme, sides, key=0):
    def is_face(x, y):
        return FACE_TOP <= y < SIDE and not is_open(sides, x, y) and is_open(sides, x, SIDE)

    def near(test, x, y, steps):
        return any(test(x + dx, y + dy) for dx, dy in steps)

    def is_outside(x, y):
        return is_open(sides, x, y)

    stone, tile = theme.stone, {}
    for x, y in PIXELS:
        growth = blotches(x, y, ("wall", key)) - theme.overgrown
        if near(is_outside, x, y, STEPS):
            colour = stone[0]
        elif is_face(x, y):
            colour = mixed(brick(theme, x, y - FACE_TOP, key), stone[0], {FACE_TOP: 0.5, 13: 0.15, 14: 0.2}.get(y, 0))
            if theme.overgrown and y - FACE_TOP < 14 * (theme.overgrown - noise(x, key) * 0.8):
                colour = theme.growth[(x + y) % 3 == 0]
        elif near(is_face, x, y, [(1, 0), (-1, 0)]):
            colour = stone[0]
        elif near(is_outside, x, y, [(0, -2), (-2, 0), (-2, -2)]) or is_face(x - 2, y) and not is_face(x, y + 1):
            colour = stone[5]
        elif near(is_face, x, y, [(0, 1), (2, 0)]) or near(is_outside, x, y, [(2, 0), (2, 2)]):
            colour = stone[3]
        else:
            joint = x % 8 == 3 if sides & S else y % 8 == 5 or x == (5 if y % 16 in range(6, 13) else 10)
            speck = noise(x, y, key, "top")
            colour = stone[3] if joint else mixed(stone[4], stone[3 if speck < 0.12 else 5], 0.35 * (speck < 0.2))
        if growth < 0 and colour != stone[0] and not is_face(x, y):
            colour = theme.growth[2 if colour == stone[5] or growth < -0.14 else 1]
        tile[x, y] = colour
    return tile


def pit(theme, sides, key=0):
    tile = {}
    for x, y in PIXELS:
        swirl = blotches(x, y * 2, ("pit", key))
        colour = theme.pit[0 if swirl < 0.42 else 1 if swirl < 0.62 else 2 if swirl < 0.74 else 3]
        depth = next((step for step in range(1, 8) if is_open(sides, x, y - step)), 0)
        if any(is_open(sides, x + dx, y + dy) for dx, dy in STEPS):
            colour = theme.floor[4]
        elif depth:
            colour = mixed(brick(theme, x, depth - 2, 0), theme.pit[0], (depth - 1) / 8)
        elif any(is_open(sides, x + 2 * dx, y + 2 * dy) for dx, dy in STEPS):
            colour = mixed(theme.stone[0], theme.pit[0], 0.3)
        tile[x, y] = colour
    return tile


# Each is a list of flagstones, as left, top, width and height.
WHOLE = [(0, 0, 16, 16)]
QUARTERS = [(x, y, 8, 8) for x in (0, 8) for y in (0, 8)]
PAVINGS = [WHOLE, QUARTERS, [(0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)], [(0, 0, 8, 16), (8, 0, 8, 8), (8, 8, 8, 8)],
           [(0, 0, 16, 8), (0, 8, 16, 8)], [(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 16, 8)]]


def paved(theme, stones, key):
    tile = {}
    for left, top, width, height in stones:
        base = mixed(theme.floor[1], theme.floor[3], 0.2 + 0.7 * noise(left, top, key))
        for x, y in itertools.product(range(width), range(height)):
            speck = noise(x + left, y + top, key)
            if x == width - 1 or y == height - 1:
                colour = mixed(theme.floor[0], base, 0.25)
            elif y == 0 and x > 0:
                colour = mixed(base, theme.floor[4], 0.6)
            else:
                colour = mixed(base, theme.floor[0 if speck < 0.05 else 4], 0.4 * (speck < 0.09))
            tile[left + x, top + y] = colour
    return tile


def floor(theme, variant):
    """The later variants are the rarer, and the more worn."""
    tile = paved(theme, PAVINGS[variant % len(PAVINGS)], variant)
    if variant in (6, 9, 12):
        x = 3 + variant % 7
        for y in range(2, 13):
            x += int(noise(y, variant) * 3) - 1
            tile[x % SIDE, y] = theme.growth[1] if variant == 12 else theme.floor[0]
    if variant in (8, 11, 14) or theme.overgrown and variant in (3, 5, 7, 10):
        for x, y in PIXELS:
            cover = blotches(x, y, variant) + ((x - 7.5) ** 2 + (y - 7.5) ** 2) / 260
            if cover < 0.52:
                tile[x, y] = mixed(tile[x, y], theme.growth[cover < 0.4], 0.75 if theme.overgrown else 0.45)
    if variant in (10, 13):
        for pebble in range(4):
            x, y = 2 + int(noise(pebble, variant) * 11), 2 + int(noise(variant, pebble, 1) * 11)
            tile |= {(x, y): theme.stone[3], (x + 1, y): theme.stone[2], (x, y + 1): theme.floor[0], (x + 1, y + 1): theme.floor[0]}
    if variant == 15:
        tile |= {at: mixed(tile[at], ink, 0.45) for at, ink in sprite("bones").items()}
    return tile


def shadow(walls):
    tile = {}
    for x, y in PIXELS:
        reach = [y / 5] * bool(walls & N) + [x / 4] * bool(walls & W) + [max(x / 4, y / 5)] * bool(walls & NW)
        starts = not walls & NW and (walls == N and x < y or walls == W and y < x)
        if min(reach) < 1 and not starts:
            tile[x, y] = (8, 6, 18, 110 if min(reach) < 0.5 else 60)
    return tile


def hung(theme, sides, name):
    tile = wall(theme, sides, name)
    if name == "torch":
        for (x, y), colour in tile.items():
            glow = 1 - ((x - 7) ** 2 + (y - 8) ** 2) / 56
            tile[x, y] = mixed(colour, INKS["y"], 0.12 * int(glow * 4)) if glow > 0 and colour != theme.stone[0] else colour
    return tile | sprite(name, theme, outlined=False)


def doors(theme):
    def both(name):
        return [sprite(name + "_across", theme), sprite(name + "_along", theme)]

    sills = [paved(theme, [(0, y, 16, 4) for y in range(0, 16, 4)], 1), paved(theme, [(x, 0, 4, 16) for x in range(0, 16, 4)], 1)]
    secret = [wall(theme, sides) | sprite("crack", outlined=False) for sides in (N | S, E | W)]
    return sills + both("door") + both("open_door") + [each | sprite("lock") for each in both("door")] + both("shut_door") + secret


def rug(column, row):
    """One of the nine pieces of a carpet."""
    tile = {}
    for x, y in PIXELS:
        inset = min(x + 16 * column, y + 16 * row, 47 - x - 16 * column, 47 - y - 16 * row) - 2
        diamond = abs(x % 8 - 4) + abs(y % 8 - 4) == 2 and inset > 5
        if inset >= 0:
            tile[x, y] = INKS["o"] if inset == 2 else mixed(INKS["r"], INKS["k"], 0.55 if inset == 0 else 0.05 if diamond else 0.3)
    return tile


def rows_of(tiles, count):
    assert len(tiles) <= count * COLUMNS
    return tiles + [{}] * (count * COLUMNS - len(tiles))


def shared_tiles():
    names = list(PICTURES)
    sprites = [sprite(name) for name in names[:names.index("barrel")]]
    props = [sprite(name) for name in names[names.index("barrel"):names.index("torch")]]
    shadows = [shadow(walls) for walls in (N, W, N | W, NW, N | NW, W | NW, N | W | NW)]
    hangings = [sprite(name, outlined=False) for name in ("torch", "banner")]
    tiles = rows_of(sprites, 2)
    for row, beside in enumerate([shadows, props, hangings]):
        tiles += rows_of(beside, 1)[:COLUMNS - 3] + [rug(column, row) for column in range(3)]
    return tiles


def theme_tiles(theme):
    tiles = rows_of([wall(theme, sides) for sides in BLOB], 3)
    tiles += [pit(theme, sides) for sides in BLOB] + [pit(theme, 0, 1)]
    tiles += [floor(theme, variant) for variant in range(16)]
    for sides in N | S, S:
        tiles += [wall(theme, sides, key) for key in (1, 2)]
        tiles += [hung(theme, sides, name) for name in ("torch", "banner", "niche", "grate")]
    tiles += [wall(theme, E | W, key) for key in (1, 2, 3)] + [wall(theme, N, 1)]
    return tiles + rows_of(doors(theme) + [sprite("stairs_up", theme), sprite("stairs_down", theme)], 1)


def png_of(tiles):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    lines = [b"\0" + b"".join(bytes(tile.get((x, y), (0, 0, 0, 0))) for tile in tiles[first:first + COLUMNS] for x in range(SIDE))
             for first in range(0, len(tiles), COLUMNS) for y in range(SIDE)]
    header = struct.pack(">IIBBBBB", COLUMNS * SIDE, len(lines), 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(lines), 9)) + chunk(b"IEND", b"")


if __name__ == "__main__":
    sheet = shared_tiles() + [tile for theme in THEMES for tile in theme_tiles(theme)]
    Path(sys.argv[1] if len(sys.argv) > 1 else HERE / "warren.png").write_bytes(png_of(sheet))
