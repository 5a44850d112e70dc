"""Compiles the core to an object file: `python -m c64forge.emulator.native.compiler OUT`.

It runs as a process of its own, so that programs which use the emulator never import numba.
numba only translates (NUMBA_OPT=0); LLVM then optimises the whole core as one module.
"""

import sys
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types

from ..core import jit
from ..core.machine import obey
from ..core.state import Machine
from .loader import ENTRY, target_machine

# numba's functions return a status, which is not 0 after a failed bounds check.
ENTRY_IR = """
declare i32 @"{obey}"(ptr, ptr, ptr, i64, i64, i64)
define i64 @{entry}(ptr %machine, i64 %command, i64 %address, i64 %value) {{
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{obey}"(ptr %result, ptr %exception,
                               ptr %machine, i64 %command, i64 %address, i64 %value)
  %returned = load i64, ptr %result
  %failed = icmp ne i32 %status, 0
  %answer = select i1 %failed, i64 -1, i64 %returned
  ret i64 %answer
}}
"""


def translate() -> Any:
    dispatcher: Any = obey
    arguments = (jit.numba_type(Machine), types.int64, types.int64, types.int64)
    dispatcher.compile(arguments)
    result = dispatcher.overloads[arguments]
    module = llvm.parse_assembly(result.library.get_llvm_str())
    entry = ENTRY_IR.format(obey=result.fndesc.llvm_func_name, entry=ENTRY)
    module.link_in(llvm.parse_assembly(entry))
    return module


def optimise(module: Any, machine: Any) -> None:
    attributes = {
        overload.fndesc.llvm_func_name: attribute
        for dispatcher, attribute in jit.attributes
        for overload in dispatcher.overloads.values()
    }
    for value in [*module.functions, *module.global_variables]:
        if value.name != ENTRY and not value.is_declaration:
            value.linkage = "internal"
        if value.name in attributes:
            value.add_function_attribute(attributes[value.name])
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)


def main(output: str) -> None:
    machine = target_machine()
    module = translate()
    optimise(module, machine)
    Path(output).write_bytes(machine.emit_object(module))


if __name__ == "__main__":
    main(sys.argv[1])
