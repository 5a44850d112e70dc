# A frog crosses four lanes of three cars (sprites) and four lanes of logs (characters).
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*13
  - per_frame_hitbox*13
  - {name: decimal_print, every: 10}
plan:
  sprites: 13
  declarations: |
    unsigned car_x[17], frog_x;
    signed char car_speed[17];
  rules:
    - name: a car drives
      count: 12
      sketch: |
        unsigned x = car_x[i] + car_speed[i];
        if (x >= 400) x = 343; else if (x >= 344) x = 0;
        car_x[i] = x;
        sprite_set_x(i, x);
      before: i &= 15;
    - name: a river lane counts down
      count: 4
      sketch: |
        if (--wait[i] == 0) {
            wait[i] = period[i];
            offset[i] = (offset[i] + flow[i]) & 63;
            draw_lane(i);
            if (frog_lane == i) frog_x += 8;
        }
    - name: a river lane is drawn, and all four can fall together
      count: 4
      every: 48
      assembly: |
        ldy #39
        copy: lda (source),y
        sta (upper),y
        sta (lower),y
        dey
        bpl copy
    - name: the frog
      sketch: |
        if (hop) { --hop; frog_x += hop_x; frog_y += hop_y; }
        else if (joy_pressed & JOY_UP) { hop = 4; hop_y = 252; ++row; sfx_play(1); }
        else if (joy_pressed & JOY_LEFT) { hop = 4; hop_x = 4; sfx_play(1); }
        if (row > 5 && river[(frog_x - 12) >> 3 & 63] == WATER) die();
        if (frog_x < 24 || frog_x > 320 || hit_count) die();
        if (row > furthest) furthest = row;
        sprite_set_x(0, frog_x);
        sprite_y[0] = frog_y;
        sprite_shape[0] = hop != 0;
