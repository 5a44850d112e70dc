"""What a proof finds, and the result that gathers it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ...emulator.models import PICTURE_WIDTH, Model

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Picture = NDArray[np.uint8]
else:
    Picture = Any  # reading expect.yaml and writing its schema need no numpy

BOTH_MODELS = "pal+ntsc"
AUTOPILOT = "autopilot"  # the name of the case that a crash, a hang or a timeout fails


class Box(NamedTuple):
    """Pixels of a picture, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of_lines(cls, model: Model, first: int, last: int) -> "Box":
        """The whole width of some raster lines, as far as the picture shows them."""
        top, bottom = (min(model.row_of(line), model.picture_height - 1) for line in (first, last))
        return cls(0, top, PICTURE_WIDTH - 1, max(top, bottom))

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom + 1), slice(self.left, self.right + 1)


@dataclass(kw_only=True, eq=False)
class Finding:
    """One failure, with as much as is known of when, where and why."""

    message: str
    expected: str = ""
    found: str = ""
    frame: int | None = None
    line: int | None = None
    routine: str = ""
    notes: list[str] = field(default_factory=list)
    picture: Picture | None = field(default=None, repr=False)
    boxes: list[Box] = field(default_factory=list)  # to mark on the picture
    picture_file: str = ""
    suspects: list[int] = field(default_factory=list)  # addresses whose last writer is to blame
    cycles: int = 0  # when it was seen, across power cycles
    debug: str = ""  # the command that opens its run there
    judged: bool = True  # False where the check never got to look
    upsets: bool = False  # whatever fails later in its run may be its doing
    since: int | None = None  # the frame after which it began, if that is long before `frame`
    kind: str = ""  # what tells its repeats, where its message and routine would not
    repair: dict[str, int | str] = field(default_factory=dict)  # the keys that would make it pass


@dataclass
class Case:
    """One thing that was judged, on one model."""

    name: str
    model: str
    run: str = ""  # the autopilot, stage or random run
    findings: list[Finding] = field(default_factory=list)
    detail: str = ""  # what was seen, if it passed

    @property
    def passed(self) -> bool:
        return not self.findings

    @property
    def judged(self) -> bool:
        return all(finding.judged for finding in self.findings)


@dataclass
class Result:
    task: str
    cases: list[Case] = field(default_factory=list)
    models: dict[str, dict[str, Any]] = field(default_factory=dict)
    more: dict[str, Any] = field(default_factory=dict)  # further keys of the JSON
    summary: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return bool(self.cases) and all(case.passed for case in self.cases)

    @property
    def failures(self) -> list[Case]:
        return [case for case in self.cases if not case.passed]


def unjudged(why: str) -> Finding:
    return Finding(message=f"examined nothing: {why}", judged=False)
