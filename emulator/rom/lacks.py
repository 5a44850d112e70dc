"""Says what a program wanted where the built-in ROM gave up."""

from itertools import takewhile

from ..memory import Memory
from . import places

USE_ROMS = "Use Commodore's ROMs with --roms DIR or C64FORGE_ROMS"
FIRST_TOKEN = 0x80
KEYWORDS = """
END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP ON WAIT LOAD
SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN CLOSE GET NEW TAB( TO FN SPC( THEN NOT
STEP + - * / ^ AND OR > = < SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN TAN ATN PEEK LEN STR$
VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO
"""
SHOWN_CHARACTERS = 20


def basic_text(memory: Memory, start: int) -> str:
    """As LIST shows it, up to a text or the end of the statement."""
    spellings = {code: chr(code) for code in range(32, 96)}
    spellings |= dict(enumerate(KEYWORDS.split(), FIRST_TOKEN))
    codes = memory[start : min(start + SHOWN_CHARACTERS, 0x10000)]
    shown = takewhile(lambda code: code not in b'\0:"', codes)
    return "".join(spellings.get(code, "?") for code in shown).strip()


def is_typed(memory: Memory) -> bool:
    """Whether BASIC runs a command from its prompt."""
    return memory.word(places.LINE_NUMBER) >> 8 == places.DIRECT_MODE


def what_is_lacking(memory: Memory, pc: int, whereabouts: str) -> str:
    if pc == places.LACKS_TAPE_AND_RS232:
        return "the program uses the tape or RS-232, which the built-in ROM lacks"
    if pc != places.LACKS_BASIC:
        return f"the program ran into ROM at {whereabouts}; the built-in ROM has nothing there"
    line = memory.word(places.LINE_NUMBER)
    where = "a typed command" if is_typed(memory) else f"line {line} of the BASIC program"
    text = basic_text(memory, memory.word(places.TEXT_POINTER))
    return (
        f"{where} has {text or 'more'}, and the built-in BASIC has only SYS, POKE, LOAD, RUN, "
        "REM, NEW, CLR and END, with whole numbers"
    )
