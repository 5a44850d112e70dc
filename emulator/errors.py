"""The errors meant for users. Commands print them without a traceback."""

from collections.abc import Iterable


class ForgeError(Exception):
    """Nothing could be judged: bad input or a missing tool."""

    exit_code = 2


class RunError(ForgeError):
    """The emulated program went wrong."""

    exit_code = 1


class Crash(RunError):
    """The program jammed the CPU or ran into a BRK that nothing handles."""


class Timeout(RunError):
    """The program never reached what was awaited."""


class MissingRom(ForgeError):
    """The program needs a part of Commodore's ROMs that the built-in ROM does not have."""


def suggestion(name: str, valid: Iterable[str]) -> str:
    """'; did you mean X?' with the valid name nearest to a mistyped one, or nothing."""
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in valid}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.5)
    return f"; did you mean {by_lower_case[nearest[0]]}?" if nearest else ""
