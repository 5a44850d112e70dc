"""Data that only the music player's assembly sees."""

from collections.abc import Sequence

from ..output import BYTES_PER_LINE


def labelled(label: str, values: Sequence[int | str]) -> str:
    rows = (
        values[start : start + BYTES_PER_LINE] for start in range(0, len(values), BYTES_PER_LINE)
    )
    return "\n".join([f"{label}:", *("    .byte " + ",".join(map(str, row)) for row in rows)])
