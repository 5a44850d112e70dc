"""Defines whatever a sketch in assembly leaves undefined, by how it is used."""

import re
from pathlib import Path

from ....common.errors import ForgeError
from ...toolchains.tools import CA65, run_tool
from .drafts import ARRAY_BYTES, ROOM, Draft, Input

_UNDEFINED = re.compile(r"Symbol .([A-Za-z_]\w*). is undefined")
_FIRST_CONSTANT = 2


def complete(draft: Draft, folder: Path) -> None:
    text = re.sub(";.*", "", f"{draft.rule.before}\n{draft.rule.assembly}")
    draft.inputs = [Input(ROOM, is_array=True)]
    definitions = []
    for number, name in enumerate(_undefined(draft, folder), _FIRST_CONSTANT):

        def is_used(pattern: str, name: str = name) -> bool:
            return bool(re.search(pattern.replace("@", rf"\b(?-i:{name})\b"), text, re.I))

        if is_used(r"\b(ld|cp)[xy]\s+#\s*@"):
            raise draft.rule.where.error(
                f"in the sketch of {draft.rule.name!r}, {name} may set the length of a loop: "
                f"write the number, or a line `{name} = …`"
            )
        if is_used(r"#(?!\s*[<>]).*@"):
            definitions.append(f"{name} = {number % 256}")
        elif is_used(r"\b(jsr|jmp|bc[cs]|beq|bne|bmi|bpl|bv[cs])\s+@"):
            definitions.append(f"{name} = sketch_return")
        else:
            is_pointer = is_used(r"\(\s*@\s*(\)\s*,\s*y|,\s*x\s*\))")
            is_array = not is_pointer and is_used(r"@.*,\s*[xy]\b|#\s*[<>].*@")
            size = ARRAY_BYTES if is_array else 2
            segment = "zeropage" if is_pointer else "bss"
            definitions.append(f".{segment}\n{name}: .res {size}\n{draft.name}_{name} := {name}")
            definitions.append(f".export {draft.name}_{name}")
            draft.inputs.append(Input(name, is_array, is_pointer))
    draft.assembly = _source(draft, definitions)


def _source(draft: Draft, definitions: list[str]) -> str:
    """`before` may use the sketch's labels, so both are in one scope."""
    return "\n".join(
        [
            f'.include "c64.inc"\n.export _{draft.name}, _{draft.before}',
            *definitions,
            f'.code\n_{draft.name}:\n.include "{draft.name}.inc"\n.code\nsketch_return: rts',
            f'_{draft.before}:\n.include "{draft.before}.inc"\n.code\nrts\n',
        ]
    )


def _undefined(draft: Draft, folder: Path) -> list[str]:
    """ca65 names them. Any other fault is left for the build to report."""
    (folder / "trial.s").write_text(_source(draft, []), encoding="utf-8")
    try:
        run_tool([CA65.require(), "-I", "src", "-I", "src/base", "trial.s"], folder)
    except ForgeError as error:
        return sorted(set(_UNDEFINED.findall(str(error))))
    return []
