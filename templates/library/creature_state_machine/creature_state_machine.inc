; What the creatures' three files share: rules, jobs and pictures.

.include "destructible_char_terrain.inc"

CREATURES = CREATURE_STATE_MACHINE_COUNT

.enum State
        WALK
        FALL
        DIG
        BUILD
        BLOCK
        DEAD
        SAVED
.endenum

.globalzp creature_index, creature_stop
.global _creature_x, _creature_y, _creature_state, _creature_direction
.global _creature_timer, _creature_bricks
.global _creatures_released, _creatures_dead, _creatures_saved, _creatures_working
.global _creature_events, _creature_exit_x, _creature_first, _creature_end
.global creature_blocker_at     ; by x: 1 + a blocker that stands in that column, or 0
.global creature_next_blocker   ; by blocker: 1 + another in the same column, or 0

; Starts a loop over the creatures from creature_first to creature_end that have been released.
; Out: X = the first, creature_stop; or returns from the caller if there are none   Clobbers: A
.macro BEGIN_SLICE
        lda _creature_end
        cmp _creatures_released
        bcc :+
        lda _creatures_released
:       sta creature_stop
        ldx _creature_first
        cpx creature_stop
        bcc :+
        rts
:
.endmacro
