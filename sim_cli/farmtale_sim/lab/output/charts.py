"""Charts as SVG, drawn by matplotlib."""

import io
import warnings
from itertools import cycle
from typing import Any

import matplotlib
import numpy
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from farmtale_sim.lab.output.map_heat import draw_map_heat
from farmtale_sim.lab.output.page import Bars, Chart, Curve, Flows, HeatMap, Lines, MapHeat, text

GREEN, RUST, INK, FAINT = "#4f8a4b", "#c2603d", "#33302a", "#e7e1d3"
_BANDS = GREEN, "#d9a441", "#4a7fb5", RUST
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "farmtale",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#a8a08e",
    "axes.axisbelow": True,
    "grid.color": FAINT,
}
_NUMBERS = FuncFormatter(lambda value, _: text(float(value)))
_MOST_RIBBONS, _MOST_LABELS = 7, 12


def draw(chart: Chart) -> bytes:
    # The browser sets the text, so it is no matter if matplotlib's font lacks a glyph.
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(action="ignore"):
        figure = Figure(figsize=(5.2, 2.9), layout="constrained")
        axes = figure.subplots()
        match chart:
            case Curve():
                _curve(axes, chart)
            case Bars():
                _bars(axes, chart)
            case Flows():
                _flows(axes, chart)
            case HeatMap():
                _heat_map(axes, chart)
            case Lines():
                _lines(axes, chart)
            case MapHeat():
                draw_map_heat(axes, chart)
        figure.savefig(out := io.BytesIO(), format="svg", metadata={"Date": None}, transparent=True)
    return out.getvalue()


def _curve(axes: Axes, curve: Curve) -> None:
    if any(low < high for low, high in curve.band):
        lows, highs = zip(*curve.band, strict=True)
        band = axes.fill_between(curve.x, lows, highs, color=GREEN, alpha=0.2, linewidth=0)
        label = f"{curve.band_holds}, round the mean"
        axes.legend([band], [label], loc="lower right", bbox_to_anchor=(1, 1), frameon=False)
    style = ("-" if curve.joined else "") + ("o" if len(curve.x) < 15 or not curve.joined else "")
    axes.plot(curve.x, curve.y, style, color=GREEN, linewidth=1.8, markersize=4)
    axes.set_xlabel(curve.across)
    axes.set_ylim(bottom=min(0, axes.get_ylim()[0]) if min(curve.y) < 0 else 0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=all(x == int(x) for x in curve.x)))
    axes.yaxis.set_major_formatter(_NUMBERS)
    axes.grid(axis="y")


def _lines(axes: Axes, chart: Lines) -> None:
    """A day is a cell from half before its number to half after, so that one alone still shows."""
    for (name, band), colour in zip(chart.bands.items(), cycle(_BANDS)):
        lows, highs = zip(band[0], *band, band[-1], strict=True)
        days = [0.5, *range(1, len(band) + 1), len(band) + 0.5]
        axes.fill_between(days, lows, highs, color=colour, alpha=0.35, lw=1.5, label=f"{name} bot")
    for number, line in enumerate(chart.lines):
        days, label = list(range(1, len(line) + 1)), None if number else "a player"
        axes.plot(days, line, "-o", markevery=[-1], color=INK, alpha=0.7, lw=1, ms=3.5, label=label)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), frameon=False, ncols=4)
    axes.set_xlabel(chart.across)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(_NUMBERS)
    axes.grid(axis="y")


def _bars(axes: Axes, bars: Bars) -> None:
    values, rows = list(bars.values.values()), range(len(bars.values))
    axes.figure.set_figheight(0.7 + 0.2 * bool(bars.unit) + 0.22 * max(3, len(values)))  # type: ignore[union-attr]
    drawn = axes.barh(rows, values, 0.65, color=[GREEN if it >= 0 else RUST for it in values])
    for row, name in enumerate(bars.values):
        if name in bars.intervals:
            axes.plot(bars.intervals[name], (row, row), "|-", color=INK, linewidth=1)
    if not bars.intervals:
        axes.bar_label(drawn, [text(value) for value in values], padding=3)
    axes.axvline(0, color=INK, linewidth=0.8)
    axes.set_yticks(rows, list(bars.values))
    axes.set_xlabel(bars.unit)
    axes.xaxis.set_major_formatter(_NUMBERS)
    axes.margins(x=0.15)
    axes.invert_yaxis()
    axes.grid(axis="x")


def _flows(axes: Axes, flows: Flows) -> None:
    """Sources on the left join in one stream, which parts into its uses on the right."""
    net = sum(flows.amounts.values())
    amounts = flows.amounts | {"kept" if net > 0 else "from the start": -net}
    total = sum(amount for amount in amounts.values() if amount > 0)
    along = numpy.linspace(0, 1, 30)
    bend = along * along * (3 - 2 * along)
    for side, colour in ((-1, GREEN), (1, RUST)):
        ranked = sorted(((-side * a, n) for n, a in amounts.items() if -side * a > 1e-9))[::-1]
        if rest := ranked[_MOST_RIBBONS:]:
            ranked[_MOST_RIBBONS:] = [(sum(it for it, _ in rest), f"{len(rest)} others")]
        gap, inner = 0.17 * total, 0.0
        outer = -gap * (len(ranked) - 1) / 2
        for amount, name in ranked:
            top = inner + (outer - inner) * bend
            shade = "#d9a441" if name == "kept" else colour
            axes.fill_between(side * along, top, top + amount, color=shade, alpha=0.75, lw=0.4)
            label, align = f"{name}: {text(round(amount))}", "left" if side > 0 else "right"
            axes.text(side * 1.04, outer + amount / 2, label, ha=align, va="center")
            inner, outer = inner + amount, outer + amount + gap
    axes.invert_yaxis()
    axes.axis("off")


def _heat_map(axes: Axes, heat: HeatMap) -> None:
    xs, ys = (list(dict.fromkeys(key[n] for key in heat.cells)) for n in (0, 1))
    known = {key: value for key, value in heat.cells.items() if value is not None}
    grid = [[known.get((x, y), numpy.nan) for x in xs] for y in ys]
    image = axes.pcolormesh(grid, cmap="YlGn", edgecolors="white", linewidth=0.5)
    for names, set_ticks in ((xs, axes.set_xticks), (ys, axes.set_yticks)):
        every = 1 + len(names) // _MOST_LABELS
        set_ticks([n + 0.5 for n in range(0, len(names), every)], names[::every])
    axes.set(xlabel=heat.across, ylabel=heat.down)
    if max(len(xs), len(ys)) > 8:
        axes.figure.colorbar(image, format=_NUMBERS)
        return
    low, high = min(known.values()), max(known.values())
    for (x, y), value in known.items():
        colour = "white" if value - low > 0.6 * (high - low) else INK
        place = xs.index(x) + 0.5, ys.index(y) + 0.5
        axes.text(*place, text(value), ha="center", va="center", color=colour)
