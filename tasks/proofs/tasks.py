"""The proofs as tasks of a game's folder. Each imports only what it runs."""

from typing import Any

from ...common.errors import ForgeError
from ..build import Build
from ..expectations.reader import Expectations, find_expectations, read_expectations
from ..results.findings import Result
from ..results.publishing import publish
from ..runtime.playthrough import Subject


def load(build: Build, needs_checks: bool = False, **only: Any) -> tuple[Subject, Expectations]:
    path = find_expectations(build.project.root)
    if path is None and needs_checks:
        raise ForgeError("there is no expect.yaml, so there is nothing to check")
    expectations = read_expectations(path) if path else Expectations()
    return Subject.of(build, **only), expectations


def _publish(result: Result, build: Build, only: dict[str, Any]) -> bool:
    """A narrowed pass says so, also where the report shows it later."""
    if options := " ".join(f"--{name} {value}" for name, value in only.items() if value):
        result.more["only"] = options
        result.summary.append(f"only {options}")
    return publish(result, build.folder)


def shot(build: Build, **only: Any) -> bool:
    from .shot import shot

    return _publish(shot(load(build, **only)[0], build.folder / "shots"), build, only)


def check(build: Build, **only: Any) -> bool:
    from .check import check

    return _publish(check(*load(build, needs_checks=True, **only)), build, only)


def selftest(build: Build, **only: Any) -> bool:
    from .selftest import selftest

    return _publish(selftest(*load(build, **only)), build, only)


def stage(build: Build, runs: int = -1, **only: Any) -> bool:
    from .stage import stage

    result = stage(*load(build, **only), build.folder, runs if runs >= 0 else None)
    return _publish(result, build, only)


def coverage(build: Build, **only: Any) -> bool:
    from .coverage import coverage

    return _publish(coverage(*load(build, **only), build.folder), build, only)


def tearcheck(build: Build, **only: Any) -> bool:
    from .tearcheck import tearcheck

    subject, _ = load(build, **only)
    if subject.sections.tearcheck is None:
        raise ForgeError("proofs.yaml has no tearcheck section; start with `scroll: horizontal`")
    return _publish(tearcheck(subject, subject.sections.tearcheck), build, only)


def claims(build: Build, **only: Any) -> bool:
    from .claims import claims

    return _publish(claims(load(build, **only)[0]), build, only)


def profile(build: Build, stage: str | None = None, **only: Any) -> bool:
    from .profile import profile

    return _publish(profile(load(build, **only)[0], stage), build, only | {"stage": stage})


def accept(build: Build, **only: Any) -> bool:
    from .accept import accept

    return _publish(accept(*load(build, needs_checks=True, **only)), build, only)
