"""The 6510's instruction set: an operation and an addressing mode for each of the 256 opcodes."""

from enum import IntEnum, auto


class Mode(IntEnum):
    IMP = auto()  # no operand, or the accumulator
    IMM = auto()
    ZP = auto()
    ZPX = auto()
    ZPY = auto()
    ABS = auto()
    ABX = auto()
    ABY = auto()
    IZX = auto()  # (zp,x)
    IZY = auto()  # (zp),y
    IND = auto()
    REL = auto()


# fmt: off
class Op(IntEnum):
    """Grouped by how an operation uses the bus; the CPU tells the groups apart by order."""

    # Read an operand.
    (LDA, LDX, LDY, LAX, LAS, ORA, AND, EOR, ADC, SBC, CMP, CPX, CPY, BIT, NOP,
     ANC, ALR, ARR, ANE, LXA, SBX) = range(21)
    # Read, modify and write.
    ASL, ROL, LSR, ROR, INC, DEC, SLO, RLA, SRE, RRA, ISC, DCP = range(21, 33)
    # Write.
    STA, STX, STY, SAX = range(33, 37)
    # Write a value that the address disturbs.
    SHA, SHX, SHY, TAS = range(37, 41)
    # Work on registers alone.
    TAX, TAY, TXA, TYA, TSX, TXS, INX, INY, DEX, DEY, CLC, SEC, CLD, SED, CLV = range(41, 56)
    # Branch.
    BPL, BMI, BVC, BVS, BCC, BCS, BNE, BEQ = range(56, 64)
    # Jump, use the stack or mask interrupts.
    JMP, JSR, RTS, RTI, BRK, PHA, PHP, PLA, PLP, CLI, SEI, JAM = range(64, 76)
# fmt: on


_MATRIX = """
BRK.imp ORA.izx JAM.imp SLO.izx NOP.zp  ORA.zp  ASL.zp  SLO.zp
PHP.imp ORA.imm ASL.imp ANC.imm NOP.abs ORA.abs ASL.abs SLO.abs
BPL.rel ORA.izy JAM.imp SLO.izy NOP.zpx ORA.zpx ASL.zpx SLO.zpx
CLC.imp ORA.aby NOP.imp SLO.aby NOP.abx ORA.abx ASL.abx SLO.abx
JSR.abs AND.izx JAM.imp RLA.izx BIT.zp  AND.zp  ROL.zp  RLA.zp
PLP.imp AND.imm ROL.imp ANC.imm BIT.abs AND.abs ROL.abs RLA.abs
BMI.rel AND.izy JAM.imp RLA.izy NOP.zpx AND.zpx ROL.zpx RLA.zpx
SEC.imp AND.aby NOP.imp RLA.aby NOP.abx AND.abx ROL.abx RLA.abx
RTI.imp EOR.izx JAM.imp SRE.izx NOP.zp  EOR.zp  LSR.zp  SRE.zp
PHA.imp EOR.imm LSR.imp ALR.imm JMP.abs EOR.abs LSR.abs SRE.abs
BVC.rel EOR.izy JAM.imp SRE.izy NOP.zpx EOR.zpx LSR.zpx SRE.zpx
CLI.imp EOR.aby NOP.imp SRE.aby NOP.abx EOR.abx LSR.abx SRE.abx
RTS.imp ADC.izx JAM.imp RRA.izx NOP.zp  ADC.zp  ROR.zp  RRA.zp
PLA.imp ADC.imm ROR.imp ARR.imm JMP.ind ADC.abs ROR.abs RRA.abs
BVS.rel ADC.izy JAM.imp RRA.izy NOP.zpx ADC.zpx ROR.zpx RRA.zpx
SEI.imp ADC.aby NOP.imp RRA.aby NOP.abx ADC.abx ROR.abx RRA.abx
NOP.imm STA.izx NOP.imm SAX.izx STY.zp  STA.zp  STX.zp  SAX.zp
DEY.imp NOP.imm TXA.imp ANE.imm STY.abs STA.abs STX.abs SAX.abs
BCC.rel STA.izy JAM.imp SHA.izy STY.zpx STA.zpx STX.zpy SAX.zpy
TYA.imp STA.aby TXS.imp TAS.aby SHY.abx STA.abx SHX.aby SHA.aby
LDY.imm LDA.izx LDX.imm LAX.izx LDY.zp  LDA.zp  LDX.zp  LAX.zp
TAY.imp LDA.imm TAX.imp LXA.imm LDY.abs LDA.abs LDX.abs LAX.abs
BCS.rel LDA.izy JAM.imp LAX.izy LDY.zpx LDA.zpx LDX.zpy LAX.zpy
CLV.imp LDA.aby TSX.imp LAS.aby LDY.abx LDA.abx LDX.aby LAX.aby
CPY.imm CMP.izx NOP.imm DCP.izx CPY.zp  CMP.zp  DEC.zp  DCP.zp
INY.imp CMP.imm DEX.imp SBX.imm CPY.abs CMP.abs DEC.abs DCP.abs
BNE.rel CMP.izy JAM.imp DCP.izy NOP.zpx CMP.zpx DEC.zpx DCP.zpx
CLD.imp CMP.aby NOP.imp DCP.aby NOP.abx CMP.abx DEC.abx DCP.abx
CPX.imm SBC.izx NOP.imm ISC.izx CPX.zp  SBC.zp  INC.zp  ISC.zp
INX.imp SBC.imm NOP.imp SBC.imm CPX.abs SBC.abs INC.abs ISC.abs
BEQ.rel SBC.izy JAM.imp ISC.izy NOP.zpx SBC.zpx INC.zpx ISC.zpx
SED.imp SBC.aby NOP.imp ISC.aby NOP.abx SBC.abx INC.abx ISC.abx
"""

OPCODES = tuple((Op[entry[:3]], Mode[entry[4:].upper()]) for entry in _MATRIX.split())
