"""A budget in words: for the terminal, for PLAN.md, and as JSON."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...common.errors import ForgeError
from ...common.files import Role, bookkeeping, replace_file
from .budget import Budget
from .doubt import BASES
from .estimate import Estimate, Row
from .lines import PlanLine

PLAN_FILE = "PLAN.md"
BAR_WIDTH = 30
_BEGIN = "<!-- plan-budget rewrites from here to the next such mark -->"
_END = "<!-- end of plan-budget's part -->"
_OPENING = (
    b"# Plan\n\nWhat a frame should cost, from the `techniques` and `plan` of the game.\n"
    b"`plan-budget` updates it, and `doit budget` sets it beside the measured run.\n"
)
# The first fenced text between a pair of marks. A lone mark, and every note, is the user's.
_NOTES = rf"(?:(?!{_BEGIN}|{_END}).*\n)*?"
_FENCED = r"(?P<budget>(?P<fence>`{3,})text\r?\n(?:(?!(?P=fence)).*\n)*(?P=fence))"
_BUDGET = re.compile(
    rf"(?P<begin>{_BEGIN}[ \t\r]*\n)(?:{_NOTES}{_FENCED}.*\n)?{_NOTES}{_END}".encode()
)
_MARKS = {
    "published": "published",
    "own": "your figure",
    "assumed": "assumed",
    "sketch": "sketch",
    "rule": "guess",
}


def table(rows: Sequence[Sequence[str]], numbers: range) -> list[str]:
    """Rows in columns, of which those in `numbers` are flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if at in numbers else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def label(line: PlanLine) -> str:
    words = [line.name + (f"*{line.peak}" if line.unit or line.peak != 1 else "")]
    if line.timing.times > 1:
        words.append(f"{line.timing.times} times")
    if line.timing.slices > 1:
        words.append(f"in {line.timing.slices} slices")
    if line.timing.every > 1:
        turns = len(set(line.timing.turn))
        words.append(f"{f'{turns} frames' if turns > 1 else '1 frame'} in {line.timing.every}")
    if line.timing.until_line:
        words.append(
            f"up to line {'/'.join(map(str, dict.fromkeys(line.timing.until_line.values())))}"
        )
    if line.source in _MARKS and not (line.source == "rule" and line.doubt.basis == "measured"):
        words.append(f"[{_MARKS[line.source]}]")
    if line.edited:
        words.append("[edited]")
    return " ".join(words)


def as_text(budget: Budget) -> str:
    sections = [list(_model_text(found, budget)) for found in budget.estimates]
    sections.append(list(_closing_text(budget)))
    return "\n\n".join("\n".join(section) for section in sections)


def _model_text(found: Estimate, budget: Budget) -> Iterator[str]:
    frame = found.model.frame_cycles

    def cells(name: str, worst: float, typical: float) -> list[str]:
        length = round(min(1, worst / frame) * BAR_WIDTH)
        bar = "#" * length + ">" * (worst > frame) or "." * (worst > 0)
        return [name, f"{round(worst):,}", f"{round(typical):,}", bar]

    play = sorted(found.rows_in("play"), key=lambda row: -row.worst.total)
    shown = [row for row in play if abs(row.worst.total) >= 0.5 or not row.line.needed_by]
    apart = (
        found.worst.cost.total - found.growth[0] - sum(row.worst.total for row in play),
        found.typical.cost.total - found.growth[1] - sum(row.typical.total for row in play),
    )
    stolen = list(zip(found.worst.stolen, found.typical.stolen, strict=True))
    total = cells("frame", found.worst.cycles, found.typical.cycles)
    total[-1] = total[-1].ljust(BAR_WIDTH, "-") + "|" * (found.headroom >= 0)
    rows = [
        [f"{found.model.name.upper()}, {frame:,} cycles a frame", "worst", "typical", ""],
        *(cells(label(row.line), row.worst.total, row.typical.total) for row in shown),
        *([cells(_spared(play), *apart)] if any(map(round, apart)) else []),
        *([cells("what finished code adds", *found.growth)] if any(found.growth) else []),
        cells("badlines", *stolen[0]),
        cells(f"DMA of sprites*{budget.sprites}", *stolen[1]),
        total,
    ]
    heading, *body = table([rows[0], *([f"  {row[0]}", *row[1:]] for row in rows[1:])], range(1, 3))
    yield heading
    yield from body
    cost = found.worst.cost
    yield (
        f"  Of the worst frame, {round(cost.tick + cost.interrupts):,} are interrupts and "
        f"{round(cost.calls):,} are the game's own {_language(budget)}."
    )
    if found.ceiling.cycles > found.worst.cycles:
        yield f"  If every peak fell on one frame, it would take {found.ceiling.cycles:,}."
    for phase, work in found.other_phases.items():
        names = ", ".join(label(row.line) for row in found.rows_in(phase))
        yield f"  {phase}: {work.cycles:,} cycles, {work.cycles / frame:.1f} frames ({names})"
    room = (
        f"{found.headroom:,} to spare" if found.headroom >= 0 else f"{-found.headroom:,} too many"
    )
    yield (
        f"{found.model.name.upper()}: {found.verdict}. The worst frame is {found.worst.cycles:,} "
        f"cycles, {found.worst.cycles / frame:.0%} of a frame, with {room}."
    )
    shares = ", ".join(f"{found.share_that_is(basis):.0%} {basis}" for basis in BASES)
    published = found.share_from("published")
    yield (
        f"  Expect {found.low:,} to {found.high:,} ({found.low / frame:.0%} to "
        f"{found.high / frame:.0%}). It is {shares}"
        + (f"; {published:.0%} rests on published figures." if published else ".")
    )
    for advice in budget.advice.get(found.model.name, ()):
        yield f"  would fit: {advice}"


def _spared(rows: list[Row]) -> str:
    is_put_off = any(row.line.timing.until_line for row in rows)
    return "peaks that do not coincide" + ", and work put off" * is_put_off


def _language(budget: Budget) -> str:
    toolchain = budget.plan.toolchain
    return f"C ({toolchain})" if toolchain == budget.plan.compiler else "code"


def _memory_unknown(budget: Budget) -> list[str]:
    return [line.name for line in budget.lines if line.item and line.memory is None]


def _closing_text(budget: Budget) -> Iterator[str]:
    memory = budget.memory
    unknown = _memory_unknown(budget)
    yield (
        f"Memory of the techniques: {memory.code:,} bytes of code, {memory.data:,} of data, "
        f"{memory.zero_page:,} of zero page."
        + (f" Not known for {', '.join(unknown)}." if unknown else "")
    )
    if (built := budget.plan.parts) and built.parts:
        yield from table(built.rows(), numbers=range(2, 6))
        yield from built.remarks()
    elif built:
        yield "Run `doit build` first for the memory and the load times of the parts."
    for conflict in budget.conflicts:
        yield f"{'CONFLICT' if conflict.hard else 'Warning'}: {conflict.text}."
    if not budget.conflicts:
        yield "No conflicts."
    yield from budget.notes


def write_plan_file(budget: Budget, file: Path) -> None:
    """Rewrites the budget in a Markdown file, and keeps whatever else is written there."""
    text = as_text(budget)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    with bookkeeping():
        old = file.read_bytes() if file.is_file() else b""
    if b"\0" in old:
        raise ForgeError(f"{file} is not UTF-8 text, so the budget cannot go in it")
    newline = b"\r\n" if b"\r\n" in old else b"\n"

    def as_in_file(lines: str) -> bytes:
        return lines.encode(errors="replace").replace(b"\n", newline)

    fenced = f"{fence}text\n{text}\n{fence}"
    if found := _BUDGET.search(old):
        start, end = found.span("budget") if found["budget"] else [found.end("begin")] * 2
        new = old[:start] + as_in_file(fenced if found["budget"] else f"\n{fenced}\n") + old[end:]
    else:
        new = (old or _OPENING) + as_in_file(f"\n{_BEGIN}\n\n{fenced}\n\n{_END}\n")
    if new != old:
        replace_file(file, new, Role.NAMED)


def as_json(budget: Budget) -> dict[str, Any]:
    return {
        "passed": budget.passed,
        "toolchain": budget.plan.toolchain,
        "sprites": budget.sprites,
        "models": {found.model.name: _model_json(found, budget) for found in budget.estimates},
        "memory": {**budget.memory._asdict(), "unknown": _memory_unknown(budget)},
        **({"parts": budget.plan.parts.as_json()} if budget.plan.parts else {}),
        "conflicts": [conflict._asdict() for conflict in budget.conflicts],
        "notes": budget.notes,
    }


def _model_json(found: Estimate, budget: Budget) -> dict[str, Any]:
    cost = found.worst.cost
    return {
        "worst": found.worst.cycles,
        "growth": round(found.growth[0]),
        "low": found.low,
        "high": found.high,
        **{f"{basis}_share": round(found.share_that_is(basis), 3) for basis in BASES},
        "typical": found.typical.cycles,
        "verdict": found.verdict,
        "frame": found.model.frame_cycles,
        "headroom": found.headroom,
        "ceiling": found.ceiling.cycles,
        "interrupts": round(cost.tick + cost.interrupts),
        "glue": round(cost.calls),
        "badlines": round(found.worst.stolen.badlines),
        "sprite_dma": round(found.worst.stolen.sprites),
        "published_share": round(found.share_from("published"), 3),
        "phases": {phase: work.cycles for phase, work in found.other_phases.items()},
        "lines": [_row_json(row) for row in found.rows],
        "would_fit": budget.advice.get(found.model.name, []),
    }


def _row_json(row: Row) -> dict[str, Any]:
    line = row.line
    return {
        "name": line.name,
        "source": line.source,
        "edited": line.edited,
        "phase": line.phase,
        "count": line.peak,
        "worst": round(row.worst.total),
        "typical": round(row.typical.total),
        "basis": line.doubt.basis,
        **({"sketch": line.sketch._asdict()} if line.sketch else {}),
        "needed_by": line.needed_by or None,
    }
