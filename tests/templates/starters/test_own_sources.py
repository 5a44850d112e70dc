"""What two games need belongs in the library."""

import re
from itertools import combinations

from c64forge.scaffold.generator.starters import STARTERS

LEAST_LINES = 8  # a shorter file, such as one that reserves a screen, has nothing to share


def lines_of(file):
    lines = (re.sub(r"\s+|//.*|^\s*;.*", "", line) for line in file.read_text().splitlines())
    return {line for line in lines if len(line) > 12 and not re.match("[#.]include", line)}


def test_no_source_file_is_pasted_between_two_starters():
    files = [*STARTERS.glob("*/src/**/*.*"), *STARTERS.glob("*/*.py")]
    sources = {file.relative_to(STARTERS): lines_of(file) for file in files}
    assert len(sources) > 50
    pasted = [
        (str(one), str(other))
        for (one, ours), (other, theirs) in combinations(sources.items(), 2)
        if one.parts[0] != other.parts[0]
        and min(len(ours), len(theirs)) >= LEAST_LINES
        and len(ours & theirs) > min(len(ours), len(theirs)) / 2
    ]
    assert not pasted
