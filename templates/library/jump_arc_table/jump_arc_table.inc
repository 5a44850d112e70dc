; See jump_arc_table.h.
.global _jump_phase, _jump_slot, _jump_step_slot
.global jump_step

JUMP_APEX = JUMP_ARC_TABLE_LONGEST_RISE
JUMP_GROUNDED = $FF
