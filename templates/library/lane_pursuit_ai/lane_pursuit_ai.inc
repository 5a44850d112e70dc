; The pursuers, for assembly. lane_pursuit_ai.h explains them.

.enum
        PURSUER_OFF
        PURSUER_APPROACH
        PURSUER_ALONGSIDE
        PURSUER_RAM
        PURSUER_BACK_OFF
        PURSUER_LEAVE
.endenum

PURSUER_BEGAN_RAM = 1
PURSUER_STRUCK    = 2
PURSUER_SPACED    = 4
PURSUER_AVOIDED   = 8
PURSUER_HELD      = 16
PURSUER_GAVE_UP   = 32

.global _quarry_x, _quarry_vx, _quarry_y, _quarry_speed, _pursuit_patience, _pursuit_turn
.global _pursuer_state, _pursuer_timer, _pursuer_events, _pursuer_shot
.global _pursuer_x, _pursuer_x_fraction, _pursuer_y_low, _pursuer_y_high
.global _pursuer_vx, _pursuer_vx_fraction, _pursuer_gain
.global _pursuit_spawn_slot, _pursuit_spawn_x, _pursuit_spawn_ahead
.global _pursuit_reset, _pursuit_spawn, _pursuit_step
