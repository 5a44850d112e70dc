"""The selftest proof: each planted fault is caught by the check that it names."""

from dataclasses import replace

from ...emulator.errors import ForgeError
from ...scaffold.documents.shape import unknown
from ..build import BuildError
from .check import Trial, cases_of, check, prepare
from .checks.expectations import RESERVED_NAMES, Expectations
from .claims import claims
from .costs import LATE
from .findings import BOTH_MODELS, Case, Finding, Result
from .parallel import each
from .playthrough import AUTOPILOT, Subject
from .publishing import describe
from .sections import Mutation
from .shapes import slug
from .tearcheck import tearcheck

ANY = "any"


def _judged_by(name: str, subject: Subject, expectations: Expectations) -> list[Case]:
    """The cases of one check or proof, and of any autopilot that failed on the way."""
    if name == ANY:
        return check(subject, expectations).cases
    if name == "claims":
        return claims(subject).cases
    if name == "tearcheck" and subject.sections.tearcheck:
        return tearcheck(subject, subject.sections.tearcheck).cases
    if name in (LATE, AUTOPILOT):
        trials = [Trial(playthrough, Expectations()) for playthrough in subject.playthroughs()]
    else:
        checks = [one for one in expectations.checks if one.name == name]
        invariants = {n: invariant for n, invariant in expectations.invariants.items() if n == name}
        alone = replace(expectations, checks=checks, invariants=invariants)
        trials = [trial for trial in prepare(subject, alone) if trial.seats]
    cases = cases_of(each(Trial.hold, trials))
    return [case for case in cases if case.name in (name, AUTOPILOT)]


def _verdict(name: str, catcher: str, clean: list[Case], mutant: list[Case]) -> Case:
    case = Case(name, BOTH_MODELS)
    failed = [c for c in mutant if not c.passed]
    caught = [
        c for c in failed if c.judged and (c.name != AUTOPILOT or catcher in (AUTOPILOT, ANY))
    ]
    if dirty := [c for c in clean if not c.passed]:
        message = f"{catcher} fails on the clean build, so its failing on a mutant proves nothing"
        case.findings = [Finding(message=message, notes=describe(dirty[0].findings[0]))]
    elif caught:
        models = " and ".join(dict.fromkeys(c.model for c in caught))
        case.detail = f"caught by {caught[0].name} on {models}: {caught[0].findings[0].message}"
    else:
        finding = Finding(message="not caught", expected=f"{catcher} to fail", found="it passing")
        if failed:
            finding.found = "no fault in what it got to see"
            finding.notes = describe(failed[0].findings[0])
        case.findings = [finding]
    return case


def selftest(subject: Subject, expectations: Expectations) -> Result:
    mutations = subject.sections.mutations
    if not mutations:
        raise ForgeError("game.yaml has no mutations, so there is nothing for selftest to catch")
    valid = [*expectations.names, *RESERVED_NAMES]
    for mutation in mutations.values():
        catcher, where = mutation.caught_by
        if catcher not in valid:
            raise where.error(unknown("check", catcher, valid))
        if catcher == "tearcheck" and not subject.sections.tearcheck:
            raise where.error("game.yaml has no tearcheck section")

    def try_mutant(numbered: tuple[int, tuple[str, Mutation]]) -> list[Case]:
        number, (name, mutation) = numbered
        try:
            mutant = subject.varied(mutation, f"mutants/{number}-{slug(name)}")
        except BuildError as error:
            raise mutation.where.error(f"the mutant {name!r} does not build:\n{error}") from None
        return _judged_by(mutation.caught_by.value, mutant, expectations)

    mutants = each(try_mutant, list(enumerate(mutations.items(), 1)), "mutants")
    catchers = list(dict.fromkeys(mutation.caught_by.value for mutation in mutations.values()))
    judged = each(lambda name: _judged_by(name, subject, expectations), catchers, "clean build")
    clean = dict(zip(catchers, judged, strict=True))
    result = Result("selftest")
    for (name, mutation), cases in zip(mutations.items(), mutants, strict=True):
        catcher = mutation.caught_by.value
        result.cases.append(_verdict(name, catcher, clean[catcher], cases))
    result.summary = [f"{case.name}: {case.detail}" for case in result.cases if case.passed]
    return result
