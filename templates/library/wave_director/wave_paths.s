; Flies the pool's objects along their paths.
;
; No object keeps a fraction of a pixel. Instead, one value that changes every frame is added to
; each speed's quarters, and the carry is the extra pixel: it comes on as many frames of four as
; there are quarters.

.include "wave_director.inc"

.export _paths_read, _path_begin, _path_slot, _path_wanted

BOTTOM = WAVE_DIRECTOR_BOTTOM
AIM = 1                         ; the orders; the last two end a path
KEEP = 2
REPEAT = 3
REMOVE = 4

.zeropage
table:          .res 2
dither:         .res 1
path_dy:        .res 1
place:          .res 1          ; in the list of live objects

.bss
_path_slot:     .res 1
_path_wanted:   .res 1
phase:          .res 1
path_first:     .res 64 + 1

.segment "PAGEBSS"
.align SPRITE_SLOTS
timer:          .res SPRITE_SLOTS
next_line:      .res SPRITE_SLOTS
mirrored:       .res SPRITE_SLOTS       ; bit 7
dx_quarters:    .res SPRITE_SLOTS       ; in the top two bits
dx_lo:          .res SPRITE_SLOTS
dx_hi:          .res SPRITE_SLOTS
dy_quarters:    .res SPRITE_SLOTS
dy:             .res SPRITE_SLOTS
.if SMOOTH
path_speed_x:   .res SPRITE_SLOTS
path_speed_y:   .res SPRITE_SLOTS
.endif

.bss
line_frames:    .res 255                ; 0: the line is an order, with its argument
line_dx:        .res 255
line_dy:        .res 255
line_order = line_dx
line_argument = line_dy

.rodata
dithers:        .byte $00, $80, $40, $c0

.code

; In: object_live   Out: each live sprite's place   Clobbers: A, X, Y
.proc paths_move
        inc phase
        lda phase
        and #3
        tax
        lda dithers,x
        sta dither
        ldy _object_count
        beq done
next:   ldx _object_live - 1,y
        dec timer,x
        beq turn
move:   lda dither
        adc dy_quarters,x               ; a stray carry cannot reach the top two bits
        lda _sprite_y,x
        adc dy,x
        sta _sprite_y,x
        cmp #BOTTOM + 1                 ; or above the top, where y wraps round
        bcs gone
        lda dither
        adc dx_quarters,x
        lda _sprite_x_lo,x
        adc dx_lo,x
        sta _sprite_x_lo,x
        lda _sprite_x_hi,x
        adc dx_hi,x
        sta _sprite_x_hi,x
        bne far_side
stays:  dey
        bne next
done:   rts

turn:   sty place
        jsr take_line
        ldy place
        bne move                        ; always

far_side:
        bmi gone
        lda _sprite_x_lo,x
        cmp #<RIGHT_EDGE
        bcc stays
gone:   sty place
        jsr object_free
        ldy place
        bne stays                       ; always
.endproc

; In: path_slot, path_wanted   Clobbers: A, X, Y
.proc _path_begin
        ldx _path_slot
        lda _path_wanted
.endproc                                ; falls through

; In: X = slot, A = path, with bit 7 set to mirror it   Clobbers: A, Y
.proc path_begin
        sta mirrored,x
        and #$7f
        tay
        lda path_first,y
        sta next_line,x
        lda #1
        sta timer,x
.if ::SMOOTH
        lda #TOP_SPEED
        sta path_speed_x,x
        sta path_speed_y,x
.endif
        rts
.endproc

; Splits a speed in quarters into the arrays that paths_move adds.
; In: A = speed, X = slot   Out: A = whole pixels, with the flags set   Clobbers: Y
.macro SPLIT quarters, pixels, speed
        tay
.if ::SMOOTH
        clc
        adc #TOP_SPEED
        sta speed,x
        tya
.endif
        ror
        ror
        ror
        and #$c0
        sta quarters,x
        tya
        cmp #$80
        ror
        cmp #$80
        ror
        sta pixels,x
.endmacro

; In: X = slot   Clobbers: A, Y
.proc take_line
        ldy next_line,x
again:  lda line_frames,y
        beq order
        sta timer,x
        inc next_line,x
        lda line_dy,y
        sta path_dy
        lda mirrored,x
        asl
        lda line_dx,y
        bcc set_speed
        eor #$ff
        adc #0                          ; adds the carry
        jmp set_speed

order:  lda line_order,y
        cmp #KEEP
        bcc turn_to_target
        bne go_back
        lda line_argument,y
        sta timer,x
        inc next_line,x
        rts
go_back:
        cmp #REMOVE
        beq remove
        tya
        sec
        sbc line_argument,y
        sta next_line,x
        tay
        jmp again
remove: lda #BOTTOM + 1                 ; where paths_move frees it
        sta _sprite_y,x
        lda #0
        sta dy,x
        rts
turn_to_target:
        inc next_line,x
        lda line_argument,y
        jsr path_aim
        jsr set_speed
        jmp take_line
.endproc

; In: A = dx, path_dy = dy, X = slot   Clobbers: A, Y
.proc set_speed
        SPLIT dx_quarters, dx_lo, path_speed_x
        ora #$7f
        bmi :+
        lda #0
:       sta dx_hi,x
        lda path_dy
        SPLIT dy_quarters, dy, path_speed_y
        rts
.endproc

; In: _wave_source   Clobbers: A, X, Y
.proc _paths_read
        lda _wave_source
        sta table
        lda _wave_source + 1
        sta table + 1
        ldx #0
        stx place
        stx path_first
next:   ldy #2
        lda (table),y
        sta line_dy,x
        dey
        lda (table),y
        sta line_dx,x
        dey
        lda (table),y
        sta line_frames,x
        lda table
        clc
        adc #3
        sta table
        bcc :+
        inc table + 1
:       inx
        lda line_frames - 1,x
        bne next
        lda line_order - 1,x
        beq done
        cmp #REPEAT
        bcc next
        inc place
        ldy place
        txa
        sta path_first,y
        bne next                        ; always
done:   rts
.endproc
