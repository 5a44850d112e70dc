; The camera. It moves freely within a row of characters. Each picture in which it moves also draws
; a slice of the hidden page, for the next row. After a turn it may wait at the row's edge for that.

.include "world_autoscroll.inc"

.import _panel_init, _panel_d018, _playfield_d011, _playfield_d018, _frame_resting
.export _scroll_init, _scroll_jump, _scroll_move, _scroll_step, _scroll_moved, _scroll_flipped
.export _panel_page

SPEED     = WORLD_AUTOSCROLL_SPEED
SLICES    = (8 + SPEED - 1) / SPEED
TOP_SPEED = 8 * 16 / SLICES
SMOOTH    = FRAME_SYNC_LOOP_SAME_SPEED
STEPS_TO_A_REST = 5
UP        = $ff
DOWN      = 1

.segment "SCREENS"
.align $400
_panel_page:    .res $400

.segment "SPRITES"
.align 64
no_sprite:      .res 64

.zeropage
scroll_fraction: .res 1
scroll_stepped: .res 1
scroll_owed:    .res 1
scroll_lag:     .res 1
shown_page:     .res 1
heading:        .res 1                  ; UP or DOWN: the row that the hidden page is for
slices_done:    .res 1

.bss
_scroll_y:      .res 2
scroll_length:  .res 2
_scroll_speed:  .res 1
_scroll_moved:  .res 1
_scroll_flipped: .res 1
_scroll_page:   .res 1
held_back:      .res 1                  ; signed sixteenths, saved up for the picture with no step
steps_to_hold:  .res 1

.rodata
slices:                                 ; the first is never the largest, as it also starts the page
.repeat SLICES, slice
        .byte (slice + 1) * PAIRS / SLICES - slice * PAIRS / SLICES
.endrepeat
.if SMOOTH
sixth:
.repeat 2 * TOP_SPEED + 1, speed
        .byte <((speed + 6 * 16 - TOP_SPEED + 3) / 6 - 16)
.endrepeat
.endif

.code

; Adds to a y, round the map's ends. In: A and N = signed pixels, less than a map   Clobbers: A
.macro TRAVEL place
        .local back, done
        clc
        bmi back
        adc place
        sta place
        bcc :+
        inc place + 1
:       cmp scroll_length
        lda place + 1
        sbc scroll_length + 1
        bcc done
        lda place
        sbc scroll_length
        sta place
        lda #0
        sta place + 1
        beq done
back:   adc place
        sta place
        bcs done
        dec place + 1
        bpl done
        adc scroll_length
        sta place
        lda #$ff
        adc scroll_length + 1
        sta place + 1
done:
.endmacro

; In: the character set's bits of panel_d018   Clobbers: A, X, Y
.proc _scroll_init
        lda #SPRITE_POINTER_FOR(no_sprite)      ; so that sprites end where the panel starts
        ldx #7
:       sta _panel_page + SPRITE_POINTERS,x
        dex
        bpl :-
        lda _panel_d018
        and #$0f
        ora #VIC_MEMORY_FOR(_panel_page, 0)
        sta _panel_d018
        lda #0
        sta shown_page
        sta scroll_lag
        jsr publish
        jmp _panel_init
.endproc

; In: scroll_y, scroll_speed, the map   Out: camera_y, both pages   Clobbers: A, X, Y
.proc _scroll_jump
        lda #0
        sta scroll_owed
        sta scroll_lag
        sta scroll_stepped
        sta held_back
        sta steps_to_hold
        sta _scroll_moved
        sta _scroll_flipped
        sta _scroll_tiles_waiting
        sta _camera_x
        sta _camera_x + 1
        sta scroll_length + 1
        lda _world_height
.repeat 3 + ::TILE_HEIGHT / 2
        asl
        rol scroll_length + 1
.endrepeat
        sta scroll_length

        lda _scroll_y                   ; a place outside the map is taken as its nearer end
        cmp scroll_length
        lda _scroll_y + 1
        bmi top
        sbc scroll_length + 1
        bcc inside
        lda scroll_length
        sbc #VIEW_HEIGHT
        tay
        lda scroll_length + 1
        sbc #0
        bcs keep
top:    lda #0
        tay
keep:   sty _scroll_y
        sta _scroll_y + 1

inside: ldx shown_page
        ldy _scroll_y
        sty _camera_y
        lda _scroll_y + 1
        sta _camera_y + 1
        TILE_ALONG ::TILE_HEIGHT
        sta page_row,x
        tya
        lsr
        lsr
        lsr
        and #TILE_HEIGHT - 1
        sta page_cut,x
        jsr draw_start
        lda #PAIRS
        jsr draw_pairs

        ldx #UP                         ; either way, a whole pixel is 16 sixteenths off
        ldy #15
        lda _scroll_speed
        beq :+
        bmi :+
        ldx #DOWN
        ldy #0
:       stx heading
        sty scroll_fraction
        jsr start_hidden_page
        lda #PAIRS
        jsr draw_pairs
        lda #SLICES
        sta slices_done
        jmp publish
.endproc

; In: scroll_speed   Out: scroll_y, and scroll_speed within the top speed   Clobbers: A, X, Y
.proc _scroll_move
        lda _scroll_speed
        clc
        adc #TOP_SPEED
        cmp #2 * TOP_SPEED + 1
        bcs too_fast
.if ::SMOOTH
        ldx steps_to_hold
        beq :+
        dec steps_to_hold
        inc scroll_lag
        tax
        lda sixth,x
        adc held_back
        sta held_back
        txa
        clc
:
.endif
        adc #128 - TOP_SPEED
        adc scroll_fraction
        tax
        and #15
        sta scroll_fraction
        lda sixteenth,x
        sbc #8 - 1                      ; the carry is clear
        sta scroll_stepped
        beq still
        tax
        clc
        adc scroll_owed
        sta scroll_owed
        txa
        TRAVEL _scroll_y
still:  rts

too_fast:
        lda #TOP_SPEED
        bit _scroll_speed
        bpl :+
        lda #<-TOP_SPEED
:       sta _scroll_speed
        jmp _scroll_move
.endproc

; In: scroll_y   Out: camera_y, scroll_moved, scroll_flipped, the playfield's registers
; Clobbers: A, X, Y
.proc _scroll_step
        lda #0
        sta _scroll_flipped
        sta _scroll_moved
.if ::SMOOTH
        ldx _frame_resting
        beq :+
        sta held_back
        sta scroll_lag
        ldx #STEPS_TO_A_REST
        stx steps_to_hold
:       lda held_back
        beq :+
        lda scroll_fraction
        ora #128
        sec
        sbc held_back
        tax
        lda sixteenth,x
        sec
        sbc #8
:       clc
        adc scroll_owed
.else
        lda scroll_owed
.endif
        bne :+
        jmp publish
:       bmi up
        ldx #DOWN
        cmp #SPEED
        bcc wanted
        lda #SPEED
        bne wanted
up:     ldx #UP
        cmp #<-SPEED
        bcs wanted
        lda #<-SPEED
wanted: sta _scroll_moved

        cpx heading
        beq :+
        stx heading
        lda #0
        sta slices_done
:       ldx slices_done
        cpx #SLICES
        bcs drawn
        inc slices_done
        jsr draw_slice

drawn:  lda _camera_y
        and #7
        clc
        adc _scroll_moved
        cmp #8
        bcc travel
        ldx slices_done
        cpx #SLICES
        bcs flip
        asl                             ; waits at the edge
        lda _camera_y
        and #7
        eor #$ff
        bcs :+
        adc #7
        sec
:       adc #0
        sta _scroll_moved
        jmp travel
flip:   lda shown_page
        eor #1
        sta shown_page
        lda #0
        sta slices_done
        sbc heading                     ; the carry is set
        sta _scroll_flipped
travel: lda scroll_owed
        sec
        sbc _scroll_moved
        sta scroll_owed
        lda _scroll_moved
        TRAVEL _camera_y
        ; fall through
.endproc

; In: shown_page, camera_y   Out: the playfield's registers, sprite_screen   Clobbers: A, X
.proc publish
        ldx shown_page
        lda _playfield_d018
        and #$0f
        ora page_bits,x
        sta _playfield_d018
        lda page_high,x
        sta _scroll_page
.ifdef ::USES_SPRITE_MULTIPLEX_GAME
        .import _sprite_screen
        sta _sprite_screen
.endif
        lda _camera_y
        and #7
        eor #7
        eor _playfield_d011
        and #$0f
        eor _playfield_d011
        sta _playfield_d011
        rts
page_bits:
        .byte VIC_MEMORY_FOR(scroll_pages, 0), VIC_MEMORY_FOR(scroll_pages + $400, 0)
page_high:
        .byte >scroll_pages, >(scroll_pages + $400)
.endproc

; In: X = which slice of the hidden page   Clobbers: A, X, Y
.proc draw_slice
        txa
        bne :+
        jsr start_hidden_page
        ldx #0
:       lda slices,x
        jmp draw_pairs
.endproc

; Places it a row on from the page on display. In: shown_page, heading   Clobbers: A, X, Y
.proc start_hidden_page
        ldy shown_page
        tya
        eor #1
        tax
        lda page_row,y
        sta page_row,x
        lda page_cut,y
        clc
        adc heading
        bmi row_above
        cmp #TILE_HEIGHT
        bcc placed
        inc page_row,x
        lda page_row,x
        sbc _world_height
        bne :+
        sta page_row,x
:       lda #0
        beq placed
row_above:
        lda page_row,x
        bne :+
        lda _world_height
        sta page_row,x
:       dec page_row,x
        lda #TILE_HEIGHT - 1
placed: sta page_cut,x
        jmp draw_start
.endproc
