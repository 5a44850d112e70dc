# The racer, planned before any of its code. The road has 64 raster lines. Each has its own fine
# scroll, and its bytes are drawn again when it crosses a cell or changes its width. Frames take turns:
#   0  every line's centre, and at most 16 lines drawn
#   1  a row of the hill, the skyline's shift, and one of the game's jobs
toolchain: cc65
techniques:
  - game_shell
  - sid_play_routine_pattern
  - stable_raster_irq*0
  - decimal_print*0
  - {name: lfsr_random, every: 2, turn: 1}
plan:
  sprites: 8
  declarations: |
    unsigned position, speed;
    int across;
    signed char bend, hill, lean, camera, push;
    unsigned char *track;
    signed char side[256], bend_of[256], hill_of[256];
  rules:
    # A whole line, less the 12 cycles that badlines and sprites take from it on average.
    - name: a line of the raster effect
      count: 68
      assembly: |
        lda timer
        and #31
        eor #31
        sta entry
        ldy depth
        lda (stripes),y
        ldx centre
        ldy scrolls,x
        jmp slide
        slide: nop
        nop
        nop
        nop
        nop
        nop
        sty scroll
        sta colour
    - name: the skyline's and the road's interrupts, and the tick's hook
      cycles: 330
    - name: which rows a sprite takes cycles from
      count: 8
      assembly: |
        lda sprite_y,x
        tay
        lda row_of,y
        tay
        lda toggles,y
        eor #1
        sta toggles,y
        lda tall
        and #1
        ldy sprite_y,x
        lda row_after,y
        tay
        lda toggles,y
        eor #1
        sta toggles,y
    - name: a badline's delay and scroll
      count: 8
      assembly: |
        tya
        eor toggles
        tay
        lda stalls,y
        sta delay
        lda #0
        sta toggles
        ldx centre
        lda scrolls,x
        sta first
        ldx centre + 1
        lda scrolls,x
        sta second
    - name: a line's centre
      count: 64
      every: 2
      turn: 0
      assembly: |
        ldy width
        lda (shear),y
        adc (curve),y
        tax
        eor centre
        and #$f8
        bit $00
        stx centre
    - name: a line is drawn
      count: 16
      usual: 9
      every: 2
      turn: 0
      assembly: |
        jsr draw
        dec quota
        lda #3
        sta line
        txa
        sec
        sbc centre
        cmp #8
        stx wanted
        txa
        and #$f8
        ora line
        sta middle
        sec
        sbc edge,y
        tax
        lda #0
        sta cells,x
        lda outer,y
        sta cells,x
        lda inner,y
        sta cells,x
        lda #$aa
        sta cells,x
        lda middle
        clc
        adc edge,y
        tax
        lda #$aa
        sta cells,x
        lda inner,y
        sta cells,x
        lda outer,y
        sta cells,x
        lda #0
        sta cells,x
        ldx middle
        lda #$aa
        sta cells,x
        sta cells,x
        lda mark,y
        sta cells,x
        ldx wanted
        clc
    - name: the hill's sweep
      count: 8
      every: 2
      turn: 1
      assembly: |
        lda (profile),y
        cmp width,y
        sta wanted
        dey
        dec left
        nop
        nop
    - name: a thing moves and is sorted
      count: 11
      assembly: |
        lda z_fraction,x
        clc
        adc speed_fraction,x
        sta z_fraction,x
        lda z_low,x
        adc speeds,x
        sta z_low,x
        bcc same
        inc z_high,x
        same: sec
        sbc eye
        tay
        lda z_high,x
        sbc eye + 1
        cmp #4
        bcs far
        lda scale_of,y
        far: sta scale,x
        ldy order,x
        lda scale,y
        cmp last
        sta last
        dex
    - name: a thing is shown
      count: 6
      assembly: |
        ldx order,y
        lda scale,x
        sta size
        ldy frames,x
        cmp from,y
        cmp from + 1,y
        lda pointers,y
        sta pointer
        lda wide,y
        lsr a
        ror wides
        lsr a
        ror talls
        lda half,y
        sta left
        ldy size
        lda (lines),y
        tay
        sec
        sbc height
        sta sprite_y,x
        lda colours,x
        sta colour,x
        lda centre,y
        sta middle
        lda sides,x
        eor #$ff
        sta plus
        ldy size
        lda (squares),y
        sec
        sbc (differences),y
        clc
        adc middle
        ldy #0
        sec
        sbc left
        sta sprite_x,x
        tya
        sbc #0
        lsr a
        ror highs
        inc slot
        ldy slot
        cpy #8
    - name: the frame loop, the clock and the engine
      sketch: |
        shell(); music(); show(); drive(); follow(); turns();
        if (!--until_second) { until_second = 50; if (--seconds < 10) tick(2); }
        if (!effect) start(1);
        if (engine) { SID[14] = speed << 3; SID[15] = pitch[gear] + (speed >> 7); }
    - name: the player drives
      sketch: |
        unsigned char pace = speed >> 8;
        if (joy_pressed & JOY_FIRE) gear ^= 1;
        if (joy_held & JOY_DOWN) speed -= 24;
        else if (joy_held & JOY_UP) speed += pull[gear * 16 + pace];
        else speed -= 4;
        if (joy_held & JOY_LEFT) { if (lean > -8) --lean; }
        else if (joy_held & JOY_RIGHT) { if (lean < 8) ++lean; }
        else if (lean) lean += lean < 0 ? 1 : -1;
        across += lean * 8 - push;
        if (across > 900 || across < -900) { if (pace > 3) speed -= 30; rumble(3); }
        fraction += speed & 255;
        position += pace;
        if (hit) collide(hit);
    - name: the player's sprites, and the camera
      sketch: |
        unsigned char x, shape;
        camera = across >> 6;
        x = 160 + (across >> 4) - camera * 2;
        VIC_SPRITE_XY[0] = x;
        VIC_SPRITE_XY[2] = x + 24;
        VIC_SPRITE_XY[1] = VIC_SPRITE_XY[3] = 222 + (bounce & 1);
        shape = poses[(unsigned char)(lean + 8)];
        pointers[0] = shape;
        pointers[1] = shape + 1;
    - name: the road follows the track
      sketch: |
        if (bend < wanted_bend) ++bend; else if (bend > wanted_bend) --bend;
        if (hill < wanted_hill) ++hill; else if (hill > wanted_hill) --hill;
        position += push;
        if (stretch != position >> 8) due = 1;
    - name: the slowest job, in which a rival thinks
      every: 2
      turn: 1
      sketch: |
        unsigned char rival = ++next & 7;
        if (side[rival] < lane[rival]) ++side[rival]; else --side[rival];
        if (bend_of[track[z_high[rival]]]) pace[rival] = slow[rival]; else pace[rival] = fast[rival];
        if ((signed char)(z_high[rival] - stretch) > 0 != ahead[rival]) { ahead[rival] ^= 1; --place; }
        push = (bend * grip[speed >> 8]) >> 4;
    - {name: six lines drawn for the hill, cycles: 1020, every: 2, turn: 1}
    - {name: the skyline's shift of 5 rows, cycles: 1660, every: 2, turn: 1}
