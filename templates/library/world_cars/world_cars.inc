; The cars, for assembly. world_cars.h says what each field holds. A car is known by its offset.

.include "world_autoscroll.inc"

CAR_SIZE   = 32
PLAYER     = 6 * CAR_SIZE
CAR_TURNS  = 4
CAR_NOBODY = 255
FASTEST    = 96

CAR_UNUSED  = 0
CAR_PROP    = 1
CAR_LYING   = 2
CAR_WRECKED = 3
CAR_DRIVING = $80

.global _cars
car_x           = _cars
car_y           = _cars + 2
car_speed_x     = _cars + 4
car_speed_y     = _cars + 5
car_wish_x      = _cars + 6
car_wish_y      = _cars + 7
car_grip        = _cars + 8
car_state       = _cars + 9
car_ground      = _cars + 10
car_half_width  = _cars + 11
car_half_height = _cars + 12
car_heavy       = _cars + 13
car_tall        = _cars + 14
car_pointer     = _cars + 15
car_colour      = _cars + 16
car_skid        = _cars + 17
car_hit_by      = _cars + 18
car_chase       = _cars + 19
car_timer       = _cars + 20
car_fraction_x  = _cars + 24
car_fraction_y  = _cars + 25
car_side        = _cars + 26            ; of the player, for a pursuer that has one: signed pixels

.global _car_given, _cars_wrecked, cars_collide, chase_player
.global car_turn                        ; the first car that steers in this step
.global select_row, ground_in_column, ground_under

; Goes to `again` with the next car in a register, until there is none. Clobbers: A
.macro NEXT_CAR_X again
        txa
        clc
        adc #CAR_SIZE
        tax
        bcc again
.endmacro

; How far car Y is past car X along an axis. Goes to `far` if it is 128 pixels or more.
; Out: A = the distance, `signed` = the same with its sign
.macro DISTANCE place, signed, far
        .local past, sized
        sec
        lda place,y
        sbc place,x
        sta signed
        lda place + 1,y
        sbc place + 1,x
        beq past
        eor #$ff
        bne far
        sec
        sbc signed
        bcc sized
        bcs far                         ; a whole 256
past:   lda signed
sized:  bmi far
.endmacro
