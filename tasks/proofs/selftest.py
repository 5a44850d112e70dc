"""The selftest proof: each planted fault is caught by the check that it names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ...common.documents import Placed
from ...common.documents.shape import unknown
from ...common.errors import ForgeError
from ...scaffold.names import slug
from ..build import BuildError
from ..expectations.reader import RESERVED_NAMES, Expectations
from ..results.findings import AUTOPILOT, BOTH_MODELS, Case, Finding, Result
from ..results.publishing import describe
from ..runtime.parallel import each
from ..runtime.playthrough import Enough, Subject
from ..runtime.sections import Mutation
from ..runtime.session import Observer, Session
from ..runtime.timing import Tick
from .check import Trial, cases_of, check, hold_all, prepare
from .checks.values import InvariantJudge
from .claims import claims
from .machines import NAME as EVERY_MACHINE
from .memory.watch import MEMORY
from .tearcheck import tearcheck

ANY = "any"
BUILT_IN = (*RESERVED_NAMES, MEMORY)


class _Bailiff(Observer):
    """Ends a run once an invariant is broken: a mutant need only be caught once."""

    def __init__(self, trial: Trial) -> None:
        self.judges = [s.judge for s in trial.seats if isinstance(s.judge, InvariantJudge)]

    def on_tick(self, session: Session, tick: Tick) -> None:
        if any(judge.first for judge in self.judges):
            raise Enough


def _rounds(
    catcher: str, subject: Subject, expectations: Expectations, names: list[str]
) -> Iterator[list[Case]]:
    """The cases of one check or proof, an autopilot at a time."""
    settings = subject.sections.tearcheck
    if catcher == "claims":
        yield from (claims(subject, [name]).cases for name in names)
    elif catcher == EVERY_MACHINE:
        yield _concerning(catcher, check(subject, expectations).cases)
    elif catcher == "tearcheck" and settings:
        for name in names:
            only = replace(settings, autopilot=[Placed(name, settings.where)], stages=[])
            yield tearcheck(subject, only).cases
        if settings.stages:
            yield tearcheck(subject, settings).cases
    else:
        if catcher != ANY:
            checks = [one for one in expectations.checks if one.name == catcher]
            invariants = {n: one for n, one in expectations.invariants.items() if n == catcher}
            expectations = replace(expectations, checks=checks, invariants=invariants)
        trials = [t for t in prepare(subject, expectations) if t.seats or catcher in BUILT_IN]
        for name in names:
            own = [trial for trial in trials if trial.playthrough.name == name]
            for trial in own:
                trial.observers.append(_Bailiff(trial))
                trial.watches_memory = catcher in (ANY, MEMORY)  # or its verdict is not asked for
            yield _concerning(catcher, cases_of(hold_all(subject, own)))


def _concerning(catcher: str, cases: list[Case]) -> list[Case]:
    return [case for case in cases if catcher == ANY or case.name in (catcher, AUTOPILOT)]


def _catches(catcher: str, case: Case) -> bool:
    counts = case.name != AUTOPILOT or catcher in (AUTOPILOT, ANY)
    return counts and case.judged and not case.passed


def _clean_cases(proof: str, subject: Subject, expectations: Expectations) -> list[Case]:
    if proof == "tearcheck" and subject.sections.tearcheck:
        return tearcheck(subject, subject.sections.tearcheck).cases
    if proof == "claims":
        return claims(subject).cases
    return check(subject, expectations, machines=proof == EVERY_MACHINE).cases


def _verdict(name: str, catcher: str, clean: list[Case], mutant: list[Case]) -> Case:
    case = Case(name, BOTH_MODELS)
    failed = [c for c in mutant if not c.passed]
    caught = [
        c for c in failed if c.judged and (c.name != AUTOPILOT or catcher in (AUTOPILOT, ANY))
    ]
    if dirty := [c for c in clean if not c.passed]:
        message = f"{catcher} fails on the clean build, so its failing on a mutant proves nothing"
        first = dirty[0].findings[0]
        case.findings = [Finding(message=message, notes=describe(first), debug=first.debug)]
    elif caught:
        models = " and ".join(dict.fromkeys(c.model for c in caught))
        case.detail = f"caught by {caught[0].name} on {models}: {caught[0].findings[0].message}"
    else:
        finding = Finding(message="not caught", expected=f"{catcher} to fail", found="it passing")
        if not mutant:
            finding.found = "that it judges none of the mutant's autopilots"
        if failed:
            finding.found = "no fault in what it got to see"
            finding.notes = describe(failed[0].findings[0])
        case.findings = [finding]
    return case


def selftest(subject: Subject, expectations: Expectations) -> Result:
    mutations = subject.sections.mutations
    if not mutations:
        raise ForgeError("proofs.yaml has no mutations, so there is nothing for selftest to catch")
    valid = [*expectations.names, *BUILT_IN, EVERY_MACHINE]
    for mutation in mutations.values():
        catcher, where = mutation.caught_by
        if catcher not in valid:
            raise where.error(unknown("check", catcher, valid))
        if catcher == "tearcheck" and not subject.sections.tearcheck:
            raise where.error("proofs.yaml has no tearcheck section")
        subject.chosen(mutation.autopilot)

    if subject.autopilot:
        mutations = {
            name: mutation
            for name, mutation in mutations.items()
            if subject.autopilot in (subject.chosen(mutation.autopilot) or [subject.autopilot])
        }

    def build(numbered: tuple[int, tuple[str, Mutation]]) -> tuple[Mutation, Subject]:
        number, (name, mutation) = numbered
        try:
            return mutation, subject.varied(mutation, f"mutants/{number}-{slug(name)}")
        except BuildError as error:
            raise mutation.where.error(f"the mutant {name!r} does not build:\n{error}") from None

    def try_mutant(built: tuple[Mutation, Subject]) -> list[Case]:
        mutation, mutant = built
        catcher, cases, settings = mutation.caught_by.value, [], subject.sections.tearcheck
        usual = settings.autopilot if settings and catcher == "tearcheck" else []
        names = subject.chosen(mutation.autopilot or usual) or list(subject.autopilots)
        names = [subject.autopilot] if subject.autopilot else names
        for more in _rounds(catcher, mutant, expectations, names):
            cases += more
            if any(_catches(catcher, case) for case in more):
                break
        return cases

    built = each(build, list(enumerate(mutations.items(), 1)), "building")
    mutants = subject.each(try_mutant, built, "mutants")
    clean = cache(lambda proof: _clean_cases(proof, subject, expectations))
    result = Result("selftest")
    for (name, mutation), cases in zip(mutations.items(), mutants, strict=True):
        catcher = mutation.caught_by.value
        own_proof = catcher in ("tearcheck", "claims", EVERY_MACHINE)
        control = clean(catcher) if own_proof else _concerning(catcher, clean("check"))
        result.cases.append(_verdict(name, catcher, control, cases))
    result.summary = [f"{case.name}: {case.detail}" for case in result.cases if case.passed]
    return result
