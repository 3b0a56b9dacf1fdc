"""Makes FlatColorEmoji.ttf from Noto Color Emoji. docs/licences.md says how to run it.

Print files allow no transparency, so each emoji of assets/emoji.txt is reduced to a stack of opaque shapes, which a
COLR table of version 0 can hold. A gradient becomes one colour or a few bands. A translucent shape is cut where what
lies under it changes, and each piece gets the blended colour. The cuts are exact; small bitmaps decide which are needed.

An emoji's glyph is its place in the table, counted from 1, so run this again whenever a line is added there.
"""

import math
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables import ttProgram
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphCoordinates
from fontTools.ttLib.tables.otTables import CompositeMode, Paint, PaintFormat
from numpy import ndarray as Array
from pathops import Path as Shape
from PIL import Image, ImageDraw

Corner = tuple[float, float, bool]
Rings = tuple[tuple[Corner, ...], ...]
Layer = tuple[Shape, Paint, Transform, float]
Band = tuple[Shape, Array, Array, Array]

HERE = Path(__file__).parent
# The bitmaps have so many pixels a side, and show this square of the font's units.
PIXELS, LEFT, BOTTOM, SPAN = 176, -20, -310, 1320
# Colours run to 255. Two that differ by less than the first count as one, and a band spans about the second.
SAME_COLOR, BAND_STEP = 12, 18
MOST_BANDS = 6
# A gradient gets one more band for each so many pixels that it shows.
PIXELS_PER_BAND = 220
LEAST_PIXELS = 4
# Over bare paper, what is fainter than this is a glow or a shadow, and is left out.
LEAST_ALPHA, LEAST_FADING_ALPHA = 0.28, 0.5
PAPER = np.array([255.0, 255.0, 255.0])
CENTERS = (np.arange(PIXELS) + 0.5) * SPAN / PIXELS
XS, YS = (grid.ravel() for grid in np.meshgrid(CENTERS + LEFT, CENTERS + BOTTOM))

source = TTFont(sys.argv[1], lazy=True)
colr, glyph_set, palette = source["COLR"].table, source.getGlyphSet(), source["CPAL"].palettes[0]


def contours(path: Shape) -> list[list[Corner]]:
    """Each as a list of (x, y, is on the curve)."""
    found: list[list[Corner]] = []
    for verb, points in path:
        if verb == pathops.PathVerb.MOVE:
            found.append([])
        found[-1] += [(x, y, index == len(points) - 1) for index, (x, y) in enumerate(points)]
    return [ring[:-1] if ring[0] == ring[-1] else ring for ring in found if len(ring) > 2]


def pixels_of(path: Shape) -> Array:
    winding = np.zeros(PIXELS * PIXELS, np.int8)
    for ring in contours(path):
        at, is_on = np.array(ring)[:, :2], np.array(ring)[:, 2:]
        at = np.where(is_on, at, at / 2 + (np.roll(at, 1, 0) + np.roll(at, -1, 0)) / 4)
        at = (at - (LEFT, BOTTOM)) * PIXELS / SPAN
        # Drawn finer and then sampled, since Pillow fills every pixel that an edge touches.
        image = Image.new("L", (3 * PIXELS, 3 * PIXELS))
        ImageDraw.Draw(image).polygon((3 * at).ravel().tolist(), 1)
        area = (at[:, 0] * np.roll(at[:, 1], 1) - at[:, 1] * np.roll(at[:, 0], 1)).sum()
        winding += np.asarray(image.resize((PIXELS, PIXELS), Image.NEAREST), np.int8).ravel() * (1 if area > 0 else -1)
    return winding != 0


def cut(path: Shape, other: Shape, how: int = pathops.PathOp.INTERSECTION) -> Shape:
    """Skia gives up on some edges that coincide, and a nudge parts them."""
    for nudge in (0, 0.13, -0.29, 0.41):
        try:
            return pathops.op(path, other.transform(translateX=nudge, translateY=0.7 * nudge), how)
        except pathops.PathOpsError:
            pass
    return pathops.Path()


def color_of(entry: Paint) -> list[float]:
    color = palette[entry.PaletteIndex] if entry.PaletteIndex < len(palette) else None
    return [color.red, color.green, color.blue, color.alpha / 255 * entry.Alpha] if color else [0, 0, 0, entry.Alpha]


def layers(paint: Paint, place: Transform = Identity, alpha: float = 1.0, path: Shape = None) -> Iterator[Layer]:
    """Yields each outline with its paint, that paint's transform, and the opacity of its group."""
    if paint.Format == PaintFormat.PaintGlyph:
        path, recording = pathops.Path(), DecomposingRecordingPen(glyph_set)
        glyph_set[paint.Glyph].draw(recording)
        recording.replay(TransformPen(path.getPen(), place))
        yield from layers(paint.Paint, place, alpha, path)
    elif paint.Format == PaintFormat.PaintComposite:
        if paint.CompositeMode == CompositeMode.SRC_IN:
            yield from layers(paint.SourcePaint, place, alpha * color_of(paint.BackdropPaint)[3], path)
        else:
            yield from layers(paint.BackdropPaint, place, alpha, path)
    elif children := paint.getChildren(colr):
        for child in children:
            yield from layers(child, place.transform(paint.getTransform()), alpha, path)
    else:
        yield path, paint, place, alpha


class Gradient:
    """Gives each pixel its level, from 0 to 1 along the gradient, and its colour."""

    def __init__(self, paint: Paint, place: Transform) -> None:
        self.paint, self.place = paint, place
        self.is_linear = paint.Format == PaintFormat.PaintLinearGradient
        if self.is_linear:
            across = np.array([paint.y2 - paint.y0, paint.x0 - paint.x2], float)
            along = across * (across @ (paint.x1 - paint.x0, paint.y1 - paint.y0)) / max(across @ across, 1e-9)
            # Rounding has left a few tiny gradients with no length.
            along = along if along.any() else np.array([1.0, 0.0])
            self.place = place.transform(Transform(*along, -along[1], along[0], paint.x0, paint.y0))
        self.stops = sorted(paint.ColorLine.ColorStop, key=lambda stop: stop.StopOffset)

    def levels(self, pixels: Array) -> Array:
        back, paint = self.place.inverse(), self.paint
        x = back.xx * XS[pixels] + back.yx * YS[pixels] + back.dx
        y = back.xy * XS[pixels] + back.yy * YS[pixels] + back.dy
        if self.is_linear:
            return x
        x, y, dx, dy, dr = x - paint.x0, y - paint.y0, paint.x1 - paint.x0, paint.y1 - paint.y0, paint.r1 - paint.r0
        a, b = min(dx * dx + dy * dy - dr * dr, -1e-6), x * dx + y * dy + paint.r0 * dr
        return (b - np.sqrt(np.maximum(b * b - a * (x * x + y * y - paint.r0**2), 0))) / a

    def colors(self, levels: Array) -> Array:
        offsets, colors = [stop.StopOffset for stop in self.stops], np.array([color_of(stop) for stop in self.stops])
        return np.stack([np.interp(levels, offsets, part) for part in colors.T], 1)

    def below(self, level: float) -> Shape:
        """The region of all lower levels."""
        region, paint = pathops.Path(), self.paint
        pen = TransformPen(region.getPen(), self.place)
        if self.is_linear:
            far = 4 * SPAN / math.sqrt(abs(self.place.xx * self.place.yy - self.place.xy * self.place.yx)) + 4
            pen.moveTo((level, -far))
            for corner in (level, far), (-far, far), (-far, -far):
                pen.lineTo(corner)
        else:
            ends = (paint.x0, paint.x1), (paint.y0, paint.y1), (paint.r0, paint.r1)
            x, y, radius = (first + (last - first) * level for first, last in ends)
            turns, reach = np.arange(8) * math.pi / 4, radius / math.cos(math.pi / 8)
            pen.qCurveTo(*zip(x + reach * np.cos(turns), y + reach * np.sin(turns)), None)
        pen.closePath()
        return region


def mean(colors: Array) -> Array:
    alpha = colors[:, 3] + 1e-6
    return np.append(alpha @ colors[:, :3] / alpha.sum(), colors[:, 3].mean())


def bands(path: Shape, pixels: Array, shown: Array, gradient: Gradient, alpha: float, under: Array) -> Iterator[Band]:
    """Yields (path, pixels, pixels left to it by the later bands, colour), each within the one before, the faintest first."""
    levels = np.zeros(len(pixels))
    levels[pixels] = gradient.levels(pixels)
    ranked = np.sort(levels[shown])
    colors = gradient.colors(ranked) * (1, 1, 1, alpha)
    seen = colors[:, :3] * colors[:, 3:] + under * (1 - colors[:, 3:])
    change = np.append(0, np.abs(np.diff(seen, axis=0)).max(1, initial=0).cumsum())
    low, high = np.quantile(change, (0.03, 0.97))
    is_fading = np.ptp(colors[:, 3]) > 0.4
    count = int(min(MOST_BANDS, 1 + (high - low) // BAND_STEP, 1 + is_fading + len(ranked) // PIXELS_PER_BAND))
    edges = sorted({0, len(ranked), *np.searchsorted(change, np.linspace(low, high, count + 1)[1:-1])})
    spans, is_rising = list(pairwise(edges)), colors[-1, 3] > colors[0, 3] + 0.01
    for index, (first, last) in enumerate(spans if is_rising else spans[::-1]):
        is_above = levels >= (ranked[first] if first else -np.inf)
        is_below = levels < (ranked[last] if last < len(ranked) else np.inf)
        band = path
        if index and is_rising:
            band = cut(path, gradient.below(ranked[first]), pathops.PathOp.DIFFERENCE)
        elif index:
            band = cut(path, gradient.below(ranked[last]))
        yield band, pixels & (is_above if is_rising else is_below), shown & is_above & is_below, mean(colors[first:last])


class Picture:
    """Opaque shapes from the bottom up, and which of them is on top at each pixel. The first is the paper."""

    def __init__(self) -> None:
        self.paths, self.colors, self.areas = [None], [PAPER], [np.ones(PIXELS * PIXELS, bool)]
        self.top = np.zeros(PIXELS * PIXELS, int)

    def add(self, path: Shape, pixels: Array, color: Array) -> None:
        if len(path):
            self.top[pixels] = len(self.paths)
            self.paths.append(path)
            self.colors.append(color)
            self.areas.append(pixels)

    def shows(self, pixels: Array) -> Array:
        return np.array(self.colors)[self.top[pixels]]

    def blend(self, path: Shape, pixels: Array, shown: Array, color: Array, beneath: Array, least_alpha: float) -> None:
        """`beneath` is what `top` was before this layer's first band."""
        alpha = color[3]
        if alpha > 0.93:
            return self.add(path, pixels, color[:3])
        counts = np.bincount(beneath[shown], minlength=1)
        is_on_paper = counts[0] > max(LEAST_PIXELS, 0.04 * shown.sum())
        is_kept_on_paper = is_on_paper and alpha >= least_alpha
        is_first = True
        for index in np.flatnonzero(counts):
            blended, own = color[:3] * alpha + self.colors[index] * (1 - alpha), shown & (beneath == index)
            is_slight = counts[index] < max(min(LEAST_PIXELS, counts.max()), 0.015 * shown.sum())
            if not is_kept_on_paper if index == 0 else is_slight:
                continue
            if index and np.abs(self.shows(own) - blended).max(1).mean() < (SAME_COLOR / 2 if is_first else SAME_COLOR):
                continue
            # The whole shape will do, if all else that it covers is painted again or would look the same.
            lower = np.array(self.colors)[beneath[shown & (beneath < index)]]
            spoiled = (np.abs(lower - self.colors[index]).max(1, initial=0) * (1 - alpha) > SAME_COLOR).sum()
            if index == 0 or (is_first and not is_on_paper and spoiled <= 0.015 * shown.sum()):
                self.add(path, pixels, blended)
            else:
                self.add(cut(path, self.paths[index]), pixels & self.areas[index], blended)
            is_first = False


def flattened(emoji: Paint) -> Iterator[tuple[Shape, Array]]:
    stack = [(*layer, pixels_of(layer[0])) for layer in layers(emoji)]
    hidden = np.zeros(PIXELS * PIXELS, bool)
    showing: list[Array] = []
    for _, paint, _, alpha, pixels in reversed(stack):
        showing.insert(0, pixels & ~hidden)
        entries = [paint] if paint.Format == PaintFormat.PaintSolid else paint.ColorLine.ColorStop
        if alpha * min(color_of(entry)[3] for entry in entries) > 0.93:
            hidden |= pixels
    picture = Picture()
    for (path, paint, place, alpha, pixels), shown in zip(stack, showing):
        beneath = picture.top.copy()
        if paint.Format == PaintFormat.PaintSolid:
            picture.blend(path, pixels, shown, np.array(color_of(paint)) * (1, 1, 1, alpha), beneath, LEAST_ALPHA)
        elif pixels.any():
            gradient, shown = Gradient(paint, place), shown if shown.any() else pixels
            is_fading = min(color_of(stop)[3] for stop in gradient.stops) < 0.15
            for band in bands(path, pixels, shown, gradient, alpha, picture.shows(shown).mean(0)):
                picture.blend(*band, beneath, LEAST_FADING_ALPHA if is_fading else LEAST_ALPHA)
    return zip(picture.paths[1:], picture.colors[1:])


def rounded(path: Shape) -> Rings:
    """In whole units, without the points that TrueType implies and the slivers that cutting leaves."""
    rings = []
    for ring in contours(path):
        kept: list[Corner] = []
        for before, (x, y, is_on), after in zip(ring[-1:] + ring, ring, ring[1:] + ring[:1]):
            off_middle = math.hypot(x - (before[0] + after[0]) / 2, y - (before[1] + after[1]) / 2)
            point = round(x / 2), round(y / 2), is_on
            if not (is_on and not before[2] and not after[2] and off_middle < 1.5) and [point] != kept[-1:]:
                kept.append(point)
        if abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(kept, kept[1:] + kept[:1]))) > 8:
            rings.append(tuple(kept))
    return tuple(rings)


def glyph_of(rings: Rings) -> Glyph:
    glyph, points = Glyph(), [point for ring in rings for point in ring]
    glyph.numberOfContours, glyph.program = len(rings), ttProgram.Program()
    glyph.program.fromBytecode(b"")
    glyph.coordinates = GlyphCoordinates([point[:2] for point in points])
    glyph.flags = bytearray(point[2] for point in points)
    glyph.endPtsOfContours = (np.cumsum([len(ring) for ring in rings]) - 1).tolist()
    return glyph


def color_glyphs() -> Iterator[tuple[int, Paint]]:
    """For each line of the table that the font can draw: its glyph number, and its paint."""
    letters = source.getBestCmap()
    ligatures: dict[tuple[str, ...], str] = {}
    for lookup in source["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for first, rules in getattr(getattr(table, "ExtSubTable", table), "ligatures", {}).items():
                ligatures |= {(first, *rule.Component): rule.LigGlyph for rule in rules}
    paints = {record.BaseGlyph: record.Paint for record in colr.BaseGlyphList.BaseGlyphPaintRecord}
    rows = [line.split("\t") for line in (HERE / "../assets/emoji.txt").read_text("utf-8").splitlines() if "\t" in line]
    for number, (text, _, _, name) in enumerate(rows, 1):
        parts = tuple(letters.get(ord(letter)) for letter in text if letter != "\ufe0f")
        if paint := paints.get(parts[0] if len(parts) == 1 else ligatures.get(parts)):
            yield number, paint
        else:
            print("not in the colour font:", text, name)


def main() -> None:
    emoji = dict(color_glyphs())
    glyphs = {f"g{number}": Glyph() for number in range(max(emoji) + 1)}
    names: dict[Rings, str] = {}
    colors: dict[tuple[float, ...], int] = {}
    stacks: dict[str, list[tuple[str, int]]] = {}
    for number, paint in emoji.items():
        stack = stacks[f"g{number}"] = []
        for path, color in flattened(paint):
            if rings := rounded(path):
                if rings not in names:
                    names[rings] = f"g{len(glyphs)}"
                    glyphs[names[rings]] = glyph_of(rings)
                # Steps of three are too small to see, and let many shapes share a colour.
                rgba = (*(round(part / 3) * 3 / 255 for part in color), 1)
                stack.append((names[rings], colors.setdefault(rgba, len(colors))))
    font = FontBuilder(source["head"].unitsPerEm // 2)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (0, 0) for name in glyphs})
    font.setupHorizontalHeader()
    notices = {key: source["name"].getDebugName(number) for key, number in [("copyright", 0), ("licenseDescription", 13)]}
    font.setupNameTable({"familyName": "Flat Color Emoji", "styleName": "Regular", **notices}, mac=False)
    font.setupCOLR(stacks, version=0)
    font.setupCPAL([list(colors)])
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    # Nothing reads the box of each glyph, and zeros compress to nothing.
    font.font.recalcTimestamp = font.font.recalcBBoxes = False
    for glyph in glyphs.values():
        glyph.xMin = glyph.yMin = glyph.xMax = glyph.yMax = 0
    font.save(HERE / "FlatColorEmoji.ttf")
    print(len(stacks), "emoji of", sum(map(len, stacks.values())), "shapes")


main()
