"""Makes compiled code read every array element as an int64, as Python would.

numba keeps a byte unsigned, and turns it into a float where it meets a signed number.
"""

from typing import Any

from numba.core import ir, rewrites, types

from .. import core
from ..core.jit import Intrinsic, primitive


@primitive
def widen(_: Any, element: Any) -> Intrinsic:
    wide = types.int64 if isinstance(element, types.Integer) else element

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return context.cast(builder, values[0], element, wide)

    return wide(element), emit


class WidenElements(rewrites.Rewrite):  # type: ignore[misc]
    def match(self, function: Any, block: Any, _types: Any, _calls: Any) -> bool:
        ours = function.func_id.modname.startswith(core.__name__)
        self.block = block
        self.loads = [
            statement
            for statement in block.find_insts(ir.Assign)
            if getattr(statement.value, "op", "") in ("getitem", "static_getitem")
            and not statement.target.name.startswith("$narrow")
        ]
        return bool(ours and self.loads)

    def apply(self) -> Any:
        block = self.block.copy()
        block.body = []
        for statement in self.block.body:
            if any(statement is load for load in self.loads):
                where = statement.loc
                narrow, function = (
                    block.scope.redefine(name, where) for name in ("$narrow", "$widen")
                )
                block.append(ir.Assign(statement.value, narrow, where))
                block.append(ir.Assign(ir.Global("widen", widen, where), function, where))
                call = ir.Expr.call(function, [narrow], (), where)
                statement = ir.Assign(call, statement.target, where)
            block.append(statement)
        return block


def widen_elements() -> None:
    rewrites.register_rewrite("before-inference")(WidenElements)
