; See fixed_point_8_8.h.
.global _speed_x_lo, _speed_x_hi, _speed_y_lo, _speed_y_hi, _fraction_x, _fraction_y
.global _motion_slot, _motion_rate, _motion_speed, _motion_move_slot, _motion_steer_slot
.global motion_move, motion_move_x, motion_reverse_x
