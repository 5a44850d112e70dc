; The built-in KERNAL: reset, interrupts, keyboard, clock and screen output.
; Programs jump straight to some routines, so these stand where Commodore's do, and the interrupt
; paths take the same number of cycles. Every byte not set here is a JAM that names its address.

status       = $90
stop_row     = $91      ; the keyboard line that holds RUN/STOP, as last read
messages     = $9d
input_device = $99
output_device = $9a
jiffies      = $a0      ; three bytes, highest first
pointer      = $ac
colour_pointer = $ae
name_length  = $b7
file_number  = $b8
secondary    = $b9
device       = $ba
name         = $bb
last_key     = $c5
key_count    = $c6
reverse      = $c7
key          = $cb
cursor_off   = $cc
line         = $d1
column       = $d3
row          = $d6
character    = $d7
colour_line  = $f3
key_buffer   = $0277
memory_bottom = $0281
memory_top   = $0283
text_colour  = $0286
screen_page  = $0288
buffer_size  = $0289
shift_keys   = $028d
is_pal       = $02a6
vectors      = $0314
NO_KEY       = 64
NOT_PRESENT  = 5

; BASIC's part is only to start a program, to idle once it returns, and to print for it.
* = $a000
        .word ready, ready
* = $a474
ready:  jmp ready
* = $ab1e
print_string:
        sta $22 : sty $23 : ldy #0
@next:  lda ($22),y : beq @done
        jsr $ffd2 : iny : bne @next
@done:  rts
* = $bdcd
print_number:
        stx $62 : sta $63 : lda #0 : pha
@digit: lda #0 : ldx #16
@bit:   asl $62 : rol $63 : rol a : cmp #10 : bcc @small
        sbc #10 : inc $62
@small: dex : bne @bit
        ora #$30 : pha
        lda $62 : ora $63 : bne @digit
@print: pla : beq @done
        jsr $ffd2 : jmp @print
@done:  rts
* = $e130
sys:    ldx #$f8 : txs
        lda #>ready-1 : pha : lda #<ready-1 : pha
        lda #0 : tax : tay : pha : plp
        jmp ($14)

* = $e500
io_base:
        ldy #$dc : ldx #$00 : rts
screen_size:
        ldy #25 : ldx #40 : rts
plot:   bcs @get
        stx row : sty column : jsr find_line
@get:   ldy column : ldx row : rts
* = $e518
        jmp init_screen
* = $e544
clear_screen:
        ldx #24
@row:   jsr clear_row : dex : bpl @row
        jmp home
* = $e566
home:   lda #0 : sta row : sta column
find_line:
        ldx row : jmp point_at_row
* = $e5a0
init_video:
        ldx #46
@next:  lda video_defaults,x : sta $d000,x : dex : bpl @next
        jmp default_channels
* = $e5b4
        jsr get_key : cli : rts

* = $e716
print:  sta character : pha : txa : pha : tya : pha
        jsr print_character
        pla : tay : pla : tax : pla
        clc : rts

print_character:
        lda character : and #$60 : beq control_code
        lda character : lsr a : lsr a : lsr a : lsr a : lsr a : tax
        lda character : and #$1f : ora screen_code_groups,x
        ldx character : inx : bne @code
        lda #$5e
@code:  ora reverse
        ldy column : sta (line),y
        lda text_colour : sta (colour_line),y
cursor_right:
        inc column : lda column : cmp #40 : bcs next_line
        rts
new_line:
        lda #0 : sta reverse
next_line:
        lda #0 : sta column
cursor_down:
        inc row : lda row : cmp #25 : bcc @found
        dec row : jsr scroll
@found: jmp find_line

control_code:
        lda character : ldx #15
@colour: cmp colour_codes,x : beq @set_colour
        dex : bpl @colour
        ldx #12
@other: cmp control_codes,x : beq @obey
        dex : bpl @other
        rts
@set_colour:
        stx text_colour : rts
@obey:  txa : asl a : tax
        lda control_actions+1,x : pha : lda control_actions,x : pha
        rts

cursor_left:
        dec column : bpl @done
        inc column : lda row : beq @done
        lda #39 : sta column : bne cursor_up
@done:  rts
cursor_up:
        lda row : beq @top
        dec row
@top:   jmp find_line
delete: jsr cursor_left
        lda #32 : ldy column : sta (line),y : rts
reverse_on:
        lda #$80 : sta reverse : rts
reverse_off:
        lda #0 : sta reverse : rts
lower_case:
        lda #2 : ora $d018 : sta $d018 : rts
upper_case:
        lda #$fd : and $d018 : sta $d018 : rts

screen_code_groups:
        .byte 0, $20, $00, $40, 0, $60, $40, $60
colour_codes:
        .byte 144, 5, 28, 159, 156, 30, 31, 158, 129, 149, 150, 151, 152, 153, 154, 155
control_codes:
        .byte 13, 141, 17, 145, 29, 157, 19, 147, 18, 146, 20, 14, 142
control_actions:
        .word new_line-1, new_line-1, cursor_down-1, cursor_up-1, cursor_right-1, cursor_left-1
        .word home-1, clear_screen-1, reverse_on-1, reverse_off-1, delete-1
        .word lower_case-1, upper_case-1

; In: X = row. Sets line and colour_line.
point_at_row:
        lda row_low,x : sta line
        lda row_page,x : ora screen_page : sta line+1
        jmp point_at_colours

* = $e8ea
scroll: ldx #0
@row:   jsr point_at_row
        lda line : clc : adc #40 : sta pointer : sta colour_pointer
        lda line+1 : adc #0 : sta pointer+1
        and #3 : ora #$d8 : sta colour_pointer+1
        ldy #39
@cell:  lda (colour_pointer),y : sta (colour_line),y
        lda (pointer),y : sta (line),y
        dey : bpl @cell
        inx : cpx #24 : bne @row
        jmp clear_row

* = $e9ff
clear_row:
        jsr point_at_row : ldy #39
@cell:  lda #32 : sta (line),y
        lda text_colour : sta (colour_line),y
        dey : bpl @cell
        rts

* = $ea24
point_at_colours:
        lda #$03 : and line+1 : ora #$d8 : sta colour_line+1
        lda line : sta colour_line : rts

* = $ea31
standard_irq:
        jsr $ffea
        ; Commodore's blinks the cursor and minds the tape motor here.
        lda 1 : ora #$20 : sta 1
        ldx #3
@pad:   dex : bne @pad
        jmp scan_and_acknowledge
* = $ea7b
scan_and_acknowledge:
        jsr scan_keyboard
        bit $dc0d
leave_interrupt:
        pla : tay : pla : tax : pla
        rti

scan_keyboard:
        ldy #NO_KEY : sty key
        ldx #0 : stx shift_keys : stx $dc00
        lda $dc01 : eor #$ff : bne @search
        ldx #3
@pad:   dex : bne @pad
        nop : bit 0
@finish: sty last_key
        lda #$7f : sta $dc00
        rts
@search: lda #$fe
@line:  sta $dc00 : pha
        lda $dc01
@key:   lsr a : bcs @next
        pha
        lda modifiers,x : bne @modifier
        stx key
@modifier: ora shift_keys : sta shift_keys
        pla
@next:  inx : pha : txa : and #7 : tay : pla : cpy #0 : bne @key
        pla : sec : rol a : bcs @line
        ldy key : cpy last_key : beq @finish
        cpy #NO_KEY : beq @finish
        ldx key_count : cpx buffer_size : bcs @finish
        lda shift_keys : lsr a
        lda plain_keys,y : bcc @store
        lda shifted_keys,y
@store: sta key_buffer,x : inc key_count
        jmp @finish

* = $eb81
plain_keys:
        .byte PLAIN_KEYS, $ff
shifted_keys:
        .byte SHIFTED_KEYS, $ff
modifiers:
        .byte MODIFIERS

* = $ecb9
video_defaults:
        .fill 17, 0
        .byte $9b, $37, 0, 0, 0, $08, 0, $14, $0f, 0, 0, 0, 0, 0, 0
        .byte 14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12
* = $ecf0
row_low:
        .byte ROW_LOW

; With no disk mounted, nothing answers on the serial bus.
* = $ed09
no_answer:
        pha : lda status : ora #$80 : sta status : pla
        clc : rts
no_device:
        jsr no_answer
        lda #NOT_PRESENT : sec : rts
nothing_to_do:
        clc : rts
row_page:
        .byte ROW_PAGE

* = $f13e
get_key:
        lda key_count : beq @none
        php : sei
        lda key_buffer : pha
        ldx #1
@move:  lda key_buffer,x : sta key_buffer-1,x
        inx : cpx key_count : bcc @move
        dec key_count
        pla : tay : plp : tya
@none:  clc : rts
* = $f1ca
        jmp print
* = $f333
default_channels:
        lda #3 : sta output_device
        lda #0 : sta input_device
        rts

* = $f69b
tick_clock:
        inc jiffies+2 : bne @keys
        inc jiffies+1 : bne @keys
        inc jiffies
@keys:  lda $dc01 : sta stop_row
        ldx #6
@pad:   dex : bne @pad
        nop : nop : rts
* = $f6dd
read_clock:
        ldy jiffies : ldx jiffies+1 : lda jiffies+2 : rts
* = $f6e4
set_clock:
        sty jiffies : stx jiffies+1 : sta jiffies+2 : rts
* = $f6ed
test_stop:
        lda #$7f : eor stop_row : rts

* = $fce2
reset:  sei : cld : ldx #$ff : txs
        jsr init_io : jsr init_memory : jsr init_vectors : jsr init_screen
        lda #200
@line:  cmp $d012 : bne @line   ; programs start in mid-frame, as they do after RUN
        cli : jmp ready

* = $fd15
init_vectors:
        ldy #>default_vectors : ldx #<default_vectors : clc
move_vectors:
        jmp copy_vectors
* = $fd30
default_vectors:
        .word standard_irq, $fe66, standard_nmi, no_device, nothing_to_do, no_device, no_device
        .word default_channels, $f157, $f1ca, test_stop, get_key, default_channels, $fe66
        .word no_device, no_device
init_memory:
        lda #0 : tax
@clear: sta $0200,x : sta $0300,x
        cpx #2 : bcc @port
        sta 0,x
@port:  inx : bne @clear
        sta $0800
        lda #$08 : sta memory_bottom+1 : sta $2c
        lda #$01 : sta $2b
        lda #$a0 : sta memory_top+1 : sta $38 : sta $34
        lda #$04 : sta screen_page
        lda #8 : sta device
        rts

* = $fda3
init_io:
        ldx #1
        lda #$e7 : sta 1 : lda #$2f : sta 0
        lda #$7f : sta $dc00 : sta $dc0d : sta $dd0d
        lda #$08
@timer: sta $dc0e,x : sta $dd0e,x : dex : bpl @timer
        stx $dc02
        inx : stx $d418 : stx $dc03 : stx $dd03
        lda #$17 : sta $dd00 : lda #$3f : sta $dd02
        jmp start_jiffy_timer

* = $fdf9
set_name:
        sty name+1 : stx name : sta name_length : rts
set_file:
        sty secondary : stx device : sta file_number : rts
read_status:
        lda status : rts
set_messages:
        sta messages : rts
* = $fe25
top_of_memory:
        bcs @get
        sty memory_top+1 : stx memory_top
@get:   ldy memory_top+1 : ldx memory_top : rts
bottom_of_memory:
        bcs @get
        sty memory_bottom+1 : stx memory_bottom
@get:   ldy memory_bottom+1 : ldx memory_bottom : rts
nmi:    sei : jmp (vectors+4)
* = $fe47
standard_nmi:
        bit $dd0d : rti
* = $febc
        pla : tay : pla : tax : pla
        rti

copy_vectors:
        stx $c3 : sty $c4 : ldy #31
@next:  bcc @set
        lda vectors,y : sta ($c3),y
@set:   lda ($c3),y : sta vectors,y
        dey : bpl @next
        rts

; Sixty interrupts a second on either model.
start_jiffy_timer:
        ldx #<17045 : ldy #>17045
        lda is_pal : beq @start
        ldx #<16421 : ldy #>16421
@start: stx $dc04 : sty $dc05
        lda #$11 : sta $dc0e
        lda #$81 : sta $dc0d
        rts

init_screen:
        jsr init_video
        lda #14 : sta text_colour
        lda #10 : sta buffer_size
        lda #NO_KEY : sta key : sta last_key
        lda #1 : sta cursor_off
        lda #0 : sta reverse
        jsr clear_screen
        ; Only PAL has a line 311, which init_video asked the raster latch to watch for.
@bottom: bit $d011 : bpl @bottom
@top:   bit $d011 : bmi @top
        lda #1 : and $d019 : sta is_pal
        jmp start_jiffy_timer

* = $ff48
irq:    pha : txa : pha : tya : pha
        tsx : lda #$10 : and $0104,x : beq @hardware
        jmp (vectors+2)
@hardware:
        jmp (vectors)
        jmp init_screen

* = $ff81
        jmp init_screen : jmp init_io : jmp init_memory : jmp init_vectors : jmp move_vectors
        jmp set_messages : jmp no_answer : jmp no_answer : jmp top_of_memory
        jmp bottom_of_memory : jmp scan_keyboard : jmp nothing_to_do
        jmp no_answer : jmp no_answer : jmp no_answer : jmp no_answer : jmp no_answer
        jmp no_answer : jmp read_status : jmp set_file : jmp set_name
        jmp (vectors+6) : jmp (vectors+8) : jmp (vectors+10) : jmp (vectors+12)
        jmp (vectors+14) : jmp (vectors+16) : jmp (vectors+18)
        jmp (vectors+28) : jmp (vectors+30) : jmp set_clock : jmp read_clock
        jmp (vectors+20) : jmp (vectors+22) : jmp (vectors+24)
        jmp tick_clock : jmp screen_size : jmp plot : jmp io_base
* = $fffa
        .word nmi, reset, irq
