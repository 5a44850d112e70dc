; The cars, for assembly. car_contact_response.h explains them.

CAR_UNUSED = 255

.global _car_x, _car_x_fraction, _car_y, _car_y_fraction
.global _car_vx, _car_vx_fraction, _car_vy, _car_vy_fraction
.global _car_half_width, _car_half_height, _car_heavy, _car_driven, _car_crashed
.global _car_cooling, _car_hit_by, _car_contacts, _car_impulses
.global _cars_reset, _cars_move, _cars_collide
