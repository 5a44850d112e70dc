# The plan of the squad starter, made before any of its code.
# Two rangers and ten machines as sprites, and ten bullets as characters, at one pixel a frame.
# A frame that paints the colours leaves the bullets alone: those are the turns of `every: 2`.
# Each frame then has one job, and those are the turns of `every: 5`.
toolchain: cc65
techniques:
  - game_shell
  - {name: joystick_edge_detect, options: {both: true}}
  - sid_play_routine_pattern
  - part_loader
  - {name: world_map, options: {size: 3072}}
  - {name: world_scroll, every: 2, turn: 0, options: {speed: 1, panel_row: 21}}
  - {name: world_bodies, count: 12, phase: transition, options: {players: 2}}   # moved by the rules below
  - {name: world_figures, count: 12, usual: 6}
  - {name: sprite_multiplex_game, count: 15, peak: 12, usual: 6, options: {last_y: 211}}
  - {name: world_actors, every: 5, turn: 0}
  - {name: world_hits, every: 5, turn: 1}
  - {name: decimal_print, every: 5, turn: 2}

plan:
  sprites: 12
  declarations: |
    typedef struct { Body *body; unsigned char armour, gun, reload, safe_time, state; } Ranger;
    typedef struct { unsigned char speed, frames, side, reload; } Gun;
    typedef struct { void (*think)(void); unsigned char look, colour, health, points; } Kind;
    Ranger rangers[2];
    Gun guns[4];
    Kind kinds[8];
    const Gun *gun_given;
  rules:
    - {name: a slice of the hidden page, cycles: 2700, every: 2, turn: 1}   # world_scroll's typical frame
    - name: a body roams   # both rangers, and half of the machines
      count: 7
      usual: 4
      assembly: |
        lda type,x
        jsr nothing
        lda timer,x
        beq move
        sec
        sbc #2
        sta timer,x
        move: lda mode,x
        cmp #ROAMING
        .repeat 2
        lda speed,x
        asl
        clc
        adc fraction,x
        tay
        and #15
        sta fraction,x
        lda whole,y
        sta step
        clc
        adc place,x
        sta place,x
        bcc :+
        inc high,x
        : adc #5
        and #15
        cmp step
        .endrepeat
        lda events,x
    - name: a body meets a new tile
      count: 2
      usual: 1
      assembly: |
        .repeat 3
        lda place,x
        clc
        adc #5
        tay
        lda high,x
        adc #0
        asl
        asl
        asl
        asl
        ora sixteenth,y
        sta column
        .endrepeat
        .repeat 2
        tay
        lda row_low,y
        sta scratch
        lda row_high,y
        sta scratch + 1
        ldy column
        lda (map),y
        tay
        lda kind,y
        and #$c0
        .endrepeat
    - name: the camera follows both, and they stay in view
      assembly: |
        .repeat 6
        lda place,x
        sec
        sbc camera
        tay
        lda high,x
        sbc camera + 1
        lsr
        sta focus
        tya
        ror
        sta focus + 1
        .endrepeat
    - name: a bullet is erased, moved and drawn   # half of them
      count: 5
      usual: 2
      every: 2
      turn: 1
      assembly: |
        lda life,x
        dec life,x
        .repeat 2
        ldy row,x
        lda row_low,y
        sta scratch
        lda row_high,y
        sta scratch + 1
        ldy column,x
        lda (map),y
        tay
        lda kind,y
        sta found
        lda fraction,x
        clc
        adc speed,x
        sta fraction,x
        lda column,x
        adc sign,x
        sta column,x
        lda fraction,x
        asl
        lda column,x
        rol
        sec
        sbc corner
        cmp #39
        tay
        lda line_low,y
        sta cell,x
        lda fraction,x
        asl
        asl
        rol found
        lda cell_high,x
        sta scratch + 1
        lda found
        sta (page),y
        .endrepeat
        jsr nothing
    - name: a ranger's bullet is tested against the machines
      count: 3
      usual: 2
      every: 2
      turn: 1
      assembly: |
        .repeat 2
        ldy fraction,x
        lda column,x
        asl
        asl
        asl
        asl
        ora sixteenth,y
        sta near
        .endrepeat
        .repeat 10
        lda place
        sbc near
        cmp #48
        bcc :+
        :
        .endrepeat
        .repeat 2
        jsr nothing
        lda type,x
        ldy look,x
        lda place,x
        sec
        sbc near
        cmp height,y
        .endrepeat
    - name: a machine's bullet is tested against the rangers
      count: 2
      usual: 1
      every: 2
      turn: 1
      assembly: |
        .repeat 2
        ldy fraction,x
        lda column,x
        asl
        asl
        asl
        asl
        ora sixteenth,y
        sta near
        lda place
        sbc near
        cmp #48
        .endrepeat
    - name: steer a ranger   # they take turns
      before: i &= 1; rangers[i].body = bodies + i;
      sketch: |
        register Ranger *ranger = &rangers[i];
        register Body *body = ranger->body;
        if (ranger->state != 1) return;
        if (ranger->reload) --ranger->reload;
        if (ranger->safe_time) body->colour = --ranger->safe_time & 4 ? 1 : colour;
        if (held != ranger->gun) {
            heading = heading_of[held & 15];
            body_given = body; body_value = heading; speed = 16;
            head();
            body->look = poses[heading];
        }
    - name: a ranger fires
      every: 8
      before: i &= 1; rangers[i].body = bodies + i; rangers[i].gun &= 3;
      sketch: |
        register Ranger *ranger = &rangers[i];
        gun_given = &guns[ranger->gun];
        ranger->reload = gun_given->reload;
        body_given = ranger->body; body_value = ranger->body->facing;
        fire();
        effect = 1;
    - name: a bullet starts
      every: 8
      assembly: &start |
        ldx #9
        free: lda life,x
        dex
        bne free
        .repeat 2
        lda place,y
        asl
        asl
        asl
        asl
        sta fraction,x
        lda high,y
        asl
        asl
        asl
        asl
        ora sixteenth,y
        sta column,x
        lda (gun),y
        sta life,x
        lda direction,y
        eor #$ff
        sta speed,x
        .endrepeat
    - name: a machine thinks
      every: 5
      turn: 3
      before: i %= 12; bodies[i].type &= 7;
      sketch: |
        register Body *body = &bodies[i];
        events = body->events; body->events = 0;
        gun_given = (const Gun *)kinds[body->type].think;
        think(body);
        body_given = body; seek();
        if (gap > 150) { body->timer = 40; return; }
        if (events & 2) heading = heading + 2 & 7;
        if (random() < 100) { body_given = body; body_value = heading; gun_given = guns; fire(); effect = 2; }
        body_given = body; body_value = heading; speed = 8; head();
        body->look = poses[heading];
        body->timer = 24 + (random() & 15);
    - name: its bearing and its bullet
      every: 5
      turn: 3
      times: 2
      assembly: *start
    - name: a bullet hits
      every: 5
      turn: 4
      before: i %= 12; bodies[i].type &= 7;
      sketch: |
        register Body *body = &bodies[i];
        strike(body);
        if (--body->health) return;
        points = kinds[body->type].points;
        body_given = body; release();
        body->type = 9; body->mode = 0; body->look = 3; body->colour = 7; body->timer = 20; body->events = 0;
        score(points); effect = 3; stale |= 1;
    - name: a ranger meets a tile
      every: 5
      turn: 1
      before: i &= 1; rangers[i].body = bodies + i;
      sketch: |
        register Ranger *ranger = &rangers[i];
        body_given = ranger->body; touch();
        if (found && effects[found] == 3) { ranger->armour = 4; put(found); effect = 4; stale |= 2; }
        if (!ranger->safe_time) hurt(ranger);
    - name: the frame loop
      sketch: |
        next_step(); if (turn & 1) control(held); else control(second_held);
        if (flash && !--flash) unflash();
        if (painted || !move_bullets()) { if (++turn & 1) next_job(); }
        if (state == 2) show();
