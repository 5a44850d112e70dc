"""The checks on the program's variables: values at a mark, and invariants."""

import reprlib

import numpy as np

from ...expectations.declarations import Invariant, Value
from ...results.findings import Finding
from ...runtime.expressions.formula import Formula
from ...runtime.expressions.readout import readout
from ...runtime.hooks import explained, load_hook
from ...runtime.playthrough import Run
from ...runtime.session import Session
from ...runtime.timing import Tick
from .judge import Judge, MomentJudge, PlayFrames, Setting


def _failure(session: Session, message: str, *formulas: Formula) -> Finding:
    seen = readout(session.scope, *formulas)
    return Finding(
        message=message,
        frame=session.frame,
        notes=seen.lines,
        picture=session.look_ahead().picture,
        suspects=seen.addresses,
        cycles=session.cycles,
    )


class ValueJudge(MomentJudge[Value]):
    def prepare(self) -> None:
        check, vocabulary = self.check, self.setting.vocabulary
        self.of = vocabulary.compile(check.of)
        given = {"": check.equals, " or more": check.min, " or less": check.max}
        self.bounds = {words: vocabulary.compile(bound) for words, bound in given.items() if bound}

    def judge(self, session: Session) -> Finding | None:
        found = session.scope.value(self.of)
        self.detail = f"{self.of.text} = {found}"
        message = f"{self.of.text} is wrong in frame {session.frame}"
        if not self.bounds and not found:
            finding = _failure(session, message, self.of)
            finding.expected, finding.found = "true", "false"
            return finding
        for words, formula in self.bounds.items():
            bound = session.scope.value(formula)
            if not {"": found == bound, " or more": found >= bound, " or less": found <= bound}[
                words
            ]:
                finding = _failure(session, message, formula, self.of)
                source = "" if formula.text == str(bound) else f" ({formula.text})"
                finding.expected, finding.found = f"{bound}{words}{source}", str(found)
                finding.suspects = readout(session.scope, self.of).addresses
                finding.repair = {} if words else {"equals": found}
                return finding
        return None


class InvariantJudge(PlayFrames, Judge):
    def __init__(self, invariant: Invariant, setting: Setting) -> None:
        super().__init__(setting.vocabulary, invariant.when)
        self.formula = setting.vocabulary.optional(invariant.holds)
        self.python = invariant.python
        self.hook = load_hook(setting.folder, invariant.python) if invariant.python else None
        self.first: Finding | None = None
        self.broken = 0

    def on_start(self, session: Session) -> None:
        super().on_start(session)
        self.holds = session.scope.bind(self.formula) if self.formula else None

    def on_play(self, session: Session, tick: Tick) -> None:
        complaint = ("" if self.holds() else "false") if self.holds else self._ask_hook(session)
        if not complaint:
            return
        self.broken += 1
        if self.first is None:
            formulas = [self.formula] if self.formula else []
            self.first = _failure(session, f"broken after frame {session.frame}", *formulas)
            self.first.expected = self.formula.text if self.formula else "no complaint"
            self.first.found = complaint

    def _ask_hook(self, session: Session) -> str:
        assert self.hook and self.python
        try:
            answer = self.hook(session.c64)
        except AssertionError as error:
            return explained(error, self.python.value.rpartition(":")[0])
        except Exception as error:
            why = explained(error, self.python.value.rpartition(":")[0])
            raise self.python.where.error(f"in frame {session.frame}: {why}") from None
        # numpy's True is what comparing the machine's RAM gives.
        if answer is None or (isinstance(answer, bool | np.bool_) and answer):
            return ""
        is_message = isinstance(answer, str) and answer
        return str(answer) if is_message else f"{self.python.value} returned {reprlib.repr(answer)}"

    def finding(self, run: Run) -> Finding | None:
        self.detail = f"held in {len(self.watched):,} frames"
        if self.first and self.broken > 1:
            self.first.message += f", and in {self.broken - 1:,} more"
        return self.first if self.watched else self.nothing_watched()
