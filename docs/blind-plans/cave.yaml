# The cave game, planned before any of its code. A step of the cave takes eight frames:
#   0           the hero moves, the view is copied, and seven columns of a page are drawn
#   1 2 4 5 6   seven more columns, a slice of the scan, and the panel or a glyph
#   3           all the colours, and a slice of the scan
#   7           half of the colours, and a slice of the scan
# Turns 1 and 3 stand for the last three lines. A slice is 48 units of work, and large caves fill it.
toolchain: cc65
techniques:
  - game_shell
  - sid_play_routine_pattern
  - {name: world_map, options: {size: 1536}}
  - {name: scroll_panel_split, options: {vertical: true, row: 22}}
  - {name: charset_animation, options: {glyphs: 4, period: 6}, every: 8, turn: 1}
  - {name: decimal_print, every: 8, turn: 1}
plan:
  sprites: 1
  declarations: |
    int hero_x, hero_y, camera_at_x, camera_at_y;
    signed char speed_x, speed_y;
    unsigned char *hero_cell;
    int offsets[4];
  rules:
    - name: frame loop, joystick and clock
      sketch: |
        next_frame();
        if (phase != 3 && phase != 7) { if (stale) panel(); else animate(); }
        if (joy_pressed & 15) tapped = joy_pressed;
        if (++second == 50) { second = 0; --time_left; stale |= 2; if (time_left < 10) tick(3); }
        if (phase == 8 && !scanning) step(); else scan();
        if (noises) listen();
    - name: the hero's sprite
      sketch: |
        unsigned x;
        hero_x += speed_x;
        hero_y += speed_y;
        x = hero_x - camera_at_x + 27;
        VIC_SPRITE_XY[0] = x;
        VIC_SPRITE_X_HIGH = x >> 8;
        VIC_SPRITE_XY[1] = hero_y - camera_at_y + 54;
        pointers[0] = pointers[1] = shapes[look + ((phase >> 2) & 1)];
    - name: the camera
      assembly: |
        ldx #2
        axis: ldy move,x
        lda camera,x
        clc
        adc low,y
        sta camera,x
        lda camera + 1,x
        adc high,y
        sta camera + 1,x
        lda camera,x
        and #7
        eor #7
        eor control,x
        and #15
        eor control,x
        sta control,x
        dex
        dex
        bpl axis
        ldx page
        lda memory
        and #15
        ora bits,x
        sta memory
        inc phase
        jsr one
        jsr two
        jsr three

    - name: the hero digs, pushes or takes a gem
      every: 8
      turn: 0
      before: way &= 3; hero_cell = (unsigned char *)0x9000; offsets[way] = 40;
      sketch: |
        unsigned char *to;
        if (*hero_cell != 1) die();
        way = way_of(joy_held | tapped) & 3;
        to = hero_cell + offsets[way];
        switch (kinds[*to]) {
        case 2: ++gems; points(10); sound(1); stale |= 3; if (gems == quota) open_door(); break;
        case 3: if (!to[offsets[way]]) { to[offsets[way]] = *to; sound(2); } break;
        }
        *hero_cell = 0;
        *to = 1;
        hero_cell = to;
        speed_x = speeds_x[way];
        speed_y = speeds_y[way];
        look = looks[way];
        camera_at_x = hero_x + 8 * speed_x;
        camera_at_y = hero_y + 8 * speed_y;
    - name: copy a row of the view
      count: 12
      every: 8
      turn: 0
      assembly: |
        ldy row
        lda row_low,y
        sta from
        lda row_high,y
        sta from + 1
        ldy #0
        ldx #0
        .repeat 21, column
        lda (source),y
        sta window + column,x
        iny
        .endrepeat
        inc row
    - name: draw a column, beside the hero's move
      count: 7
      every: 8
      turn: 0
      assembly: &column |
        ldx #1
        .repeat 11, row
        ldy #3
        lda (source),y
        tay
        lda tile_colour,y
        sta colours + row,x
        .repeat 4, cell
        lda tile_cells,y
        sta screen + 4 * row + cell,x
        .endrepeat
        .endrepeat
    - {name: draw a column, count: 7, every: 8, turn: 1, assembly: *column}
    - name: paint a column's colours
      count: 20
      every: 8
      turn: 3
      assembly: &paint |
        ldx #1
        .repeat 21, row
        .if row & 1 = 0
        lda colours + row,x
        .endif
        sta screen + 2 * row,x
        sta screen + 2 * row + 1,x
        .endrepeat
        inx
        inx
        cpx end
        inx
        inx
        cpx end

    - name: scan 16 tiles of earth
      count: 24
      every: 8
      turn: 1
      assembly: &earth |
        ldy #0
        lda #255
        .repeat 16, cell
        cmp map + cell,y
        bcc *+2
        .endrepeat
        tya
        adc #15
        tay
        lda #40
        dec budget
        bmi *+2
        bcc *+2
    - name: scan to a rock that may roll
      count: 24
      every: 8
      turn: 1
      assembly: &rock |
        ldy #0
        lda #255
        .repeat 4, cell
        cmp map + cell,y
        bcc *+2
        iny
        .endrepeat
        lda (here),y
        bmi done
        tax
        lda rule,x
        sta jump
        jmp *+3
        lda (below),y
        beq done
        and #127
        tax
        lda traits,x
        and #3
        beq done
        lda (left),y
        bne right_side
        lda (below_left),y
        right_side: lda (right),y
        bne done
        lda (below_right),y
        done: iny
        lda #40
        dec budget
        bpl *+2
    - {name: scan earth after the colours, count: 24, every: 8, turn: 3, assembly: *earth}
    - {name: scan to a rock after the colours, count: 24, every: 8, turn: 3, assembly: *rock}
    - {name: load a cave, cycles: 200000, phase: transition}
