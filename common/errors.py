"""The root of the errors meant for users. Commands print them without a traceback."""

from collections.abc import Iterable


class ForgeError(Exception):
    """Nothing could be judged: bad input or a missing tool."""

    exit_code = 2


class MissingTool(ForgeError):
    """An outside program that is not installed."""


def suggestion(name: str, valid: Iterable[str]) -> str:
    """'; did you mean X?' with the valid name nearest to a mistyped one, or nothing."""
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in valid}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.5)
    return f"; did you mean {by_lower_case[nearest[0]]}?" if nearest else ""


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
