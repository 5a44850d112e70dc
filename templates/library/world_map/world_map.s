; Holds the map, the tiles' tables and the camera.

.include "world_map.inc"
.include "level_rle_decoder.inc"

.export _world_cells, _world_colours, _world_kinds, _world_tile_count, _world_x, _world_y
.export _world_packed, _world_read_tiles, _world_unpack, _world_look, _world_get, _world_set
.export _world_tile_colours := tile_colour, _world_tile_kinds := tile_kind

TILES = WORLD_MAP_TILES
ROWS  = WORLD_MAP_HEIGHT + 1            ; the scroller may fetch a row that it does not show
OVERRUN = 20                            ; and a screen's width from the start of a narrow row
CELLS = WORLD_MAP_TILE_WIDTH * WORLD_MAP_TILE_HEIGHT

.if .defined(USES_WORLD_SCROLL) .or .defined(USES_WORLD_BODIES)
.assert CELLS = 4, error, "world_map: world_scroll and world_bodies need tiles of 2 x 2 characters"
.endif

.zeropage
pointer:           .res 2

.bss
camera:            .res 4               ; in pairs, so that a routine can take either axis
world_size:        .res 4
_camera_x     = camera
_camera_y     = camera + 2
_world_width  = world_size
_world_height = world_size + 2
_world_x:          .res 2
_world_y:          .res 2
_world_cells:      .res 2
_world_colours:    .res 2
_world_kinds:      .res 2
_world_tile_count: .res 1
_world_packed:     .res 1
_world_column:     .res 1
_world_row:        .res 1
_world_found:      .res 1
world_last_column: .res 1
world_reshaped:    .res 1
world_row_low:     .res ROWS
world_row_high:    .res ROWS
.ifdef USES_TILE_RULES                  ; its slices count page turns, so every build has the same
.segment "PAGEBSS"
.align 256
.endif
_world_tiles:      .res WORLD_MAP_SIZE + OVERRUN

; Aligned, so that no indexed read pays for crossing a page.
.segment "PAGEBSS"
.align TILES
tile_cells:        .res CELLS * TILES
tile_top_left     = tile_cells
tile_top_right    = tile_cells + TILES
tile_bottom_left  = tile_cells + 2 * TILES
tile_bottom_right = tile_cells + 3 * TILES
tile_colour:       .res TILES
tile_kind:         .res TILES

.segment "PAGEDATA"
.align 256
sixteenth:
.repeat 256, value
        .byte value >> 4
.endrepeat

.code

; Copies one of the set's tables, and leaves the pointer at its end. Clobbers: A, Y
.macro READ_TABLE table
        .local next
        ldy #0
next:   jsr take_byte
        sta table,y
        iny
        cpy _world_tile_count
        bne next
.endmacro

; Clobbers: A
.macro POINT_AT source
        lda source
        sta pointer
        lda source + 1
        sta pointer + 1
.endmacro

; In: world_cells, world_colours, world_kinds, world_tile_count   Out: the tile_ tables
; Clobbers: A, X, Y
.proc _world_read_tiles
        ldx #0
        POINT_AT _world_cells
.repeat ::CELLS, cell
        READ_TABLE tile_cells + cell * TILES
.endrepeat
        POINT_AT _world_colours
        READ_TABLE tile_colour
        POINT_AT _world_kinds
        READ_TABLE tile_kind
        rts
.endproc

; In: pointer, X = 0   Out: A, and pointer one on   Clobbers: nothing else
.proc take_byte
        lda (pointer,x)
        inc pointer
        bne :+
        inc pointer + 1
:       rts
.endproc

; In: rle_source, world_packed, world_width, world_height   Out: world_tiles, the rows' addresses
; Clobbers: A, X, Y
.proc _world_unpack
        ldx _world_width
        dex
        stx world_last_column
        jsr _rle_start
.ifdef ::USES_UNPACK
        .import _unpack, _unpack_source, _unpack_target
        lda _world_packed
        beq :+
        lda _rle_source
        sta _unpack_source
        lda _rle_source + 1
        sta _unpack_source + 1
        lda #<_world_tiles
        sta _unpack_target
        lda #>_world_tiles
        sta _unpack_target + 1
        jsr _unpack
:
.endif
        lda #<_world_tiles
        sta pointer
        lda #>_world_tiles
        sta pointer + 1
        lda #0
        sta _world_row
row:    ldx _world_row
        lda pointer
        sta world_row_low,x
        lda pointer + 1
        sta world_row_high,x
        cpx _world_height
        bcs next_row
        ldy _world_packed
        bne unpacked
tile:   jsr rle_next
        sta (pointer),y
        iny
        cpy _world_width
        bne tile
unpacked:
        ldx _world_row
        inx
        cpx _world_height
        bcs next_row
        lda pointer
        adc _world_width
        sta pointer
        lda pointer + 1
        adc _world_width + 1
        sta pointer + 1
next_row:
        inc _world_row
        lda _world_row
        cmp #ROWS
        bne row
        rts
.endproc

; In: world_x, world_y   Out: world_column, world_row, world_found   Clobbers: A, Y
.proc _world_look
        ldy _world_x
        lda _world_x + 1
        TILE_ALONG ::WORLD_MAP_TILE_WIDTH
        sta _world_column
        ldy _world_y
        lda _world_y + 1
        TILE_ALONG ::WORLD_MAP_TILE_HEIGHT
        sta _world_row
        lda _world_y + 1
.if ::WORLD_MAP_TILE_HEIGHT = 4
        lsr
.endif
        ora _world_x + 1
        cmp #16
        bcc _world_get
        lda #$ff                        ; a row that no map has
        sta _world_row
        ; fall through
.endproc

; In: world_column, world_row   Out: world_found   Clobbers: A, Y
.proc _world_get
        jsr find_tile
        lda #0
        bcs outside
        lda (pointer),y
outside:
        sta _world_found
        rts
.endproc

; In: world_column, world_row, world_found   Clobbers: A, X, Y
.proc _world_set
        jsr find_tile
        bcs outside
        lda (pointer),y
        tax
        lda _world_found
        sta (pointer),y
        tay
        lda tile_kind,x
        eor tile_kind,y
        and #TILE_SOLID | TILE_LEDGE | TILE_SLOPE
        ora world_reshaped
        sta world_reshaped
.if .defined(::USES_WORLD_SCROLL) .or .defined(::USES_WORLD_AUTOSCROLL)
        .import scroll_note_tile
        jmp scroll_note_tile
.endif
outside:
        rts
.endproc

; In: world_column, world_row   Out: (pointer),Y = the tile, or carry set outside the map
; Clobbers: A
.proc find_tile
        ldy _world_row
        cpy _world_height
        bcs done
        lda world_row_low,y
        sta pointer
        lda world_row_high,y
        sta pointer + 1
        ldy _world_column
        cpy world_last_column
        bne done
        clc
done:   rts
.endproc
