# A missile defence. Up to eight warheads fall on six cities and leave smoke of characters. The player's sight
# sends up to four rockets, each of which becomes a blast. All thirteen are sprites.
# The worst frame has a full sky, and a blast that takes two warheads: the score and the sound share that cause.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*13
  - sprite_animation_table*13
  - {name: fixed_point_8_8, count: 12, peak: 9, usual: 7}
  - {name: per_frame_hitbox, count: 9, times: 3}
  - {name: decimal_print, count: 2, every: 20, turn: 0}
plan:
  sprites: 13
  declarations: |
    unsigned char screen[1024];
    unsigned row_start[25], smoke[64];
    unsigned sight_x, city_x[6];
  rules:
    - name: the sight
      sketch: |
        if ((joy_held & JOY_LEFT) && sight_x > 16) sight_x -= 3;
        if ((joy_held & JOY_RIGHT) && sight_x < 328) sight_x += 3;
        if ((joy_held & JOY_UP) && sprite_y[0] > 60) sprite_y[0] -= 3;
        if ((joy_held & JOY_DOWN) && sprite_y[0] < 190) sprite_y[0] += 3;
        sprite_set_x(0, sight_x);
        if (joy_pressed & JOY_FIRE) fire();
        if (to_come && --pause == 0) launch();
        if (!to_come && !warheads) next_wave();
    - name: a warhead falls
      count: 8
      sketch: |
        if (sprite_y[i] != SPRITE_HIDDEN) {
            if (sprite_y[i] >= 216) land(i);
            else if (sprite_y[i] >= split_y[i]) split(i);
        }
      before: i &= 7;
    - name: one warhead leaves smoke
      sketch: |
        unsigned cell;
        slot = 1 + (frame_count & 7);
        screen[smoke[oldest]] = 32;
        if (sprite_y[slot] >= 56) {
            cell = row_start[(sprite_y[slot] - 46) >> 3] + ((sprite_x(slot) - 12) >> 3);
            screen[cell] = SMOKE;
            smoke[oldest] = cell;
        }
        oldest = (oldest + 1) & 63;
      before: oldest &= 63; memset(smoke, 0, sizeof smoke); memset(row_start, 0, sizeof row_start); memset(sprite_y, 100, 9); memset(sprite_x_hi, 0, 9);
    - name: a rocket flies or bursts
      count: 4
      sketch: |
        if (flight[i]) {
            if (--flight[i] == 0) { sprite_colour[i] = YELLOW; animation_start(i, 1); sfx_play(1); }
        } else if (sprite_y[i] != SPRITE_HIDDEN) {
            sprite_colour[i] = glow[frame_count & 3];
            for (hit = 0; hit < hit_count; ++hit) destroy(hit_slot[hit]);
            if (animation_done(i)) { sprite_y[i] = SPRITE_HIDDEN; --rockets; }
        }
      before: i &= 15; hit_count &= 1;
    - name: a warhead is destroyed
      count: 2
      every: 20
      turn: 0
      sketch: "sprite_y[i] = SPRITE_HIDDEN; --warheads; panel_stale = 1; sfx_play(2);"
      before: i &= 7;
    - name: a rocket is fired
      every: 15
      sketch: |
        int speed;
        for (slot = 9; slot < 13; ++slot) if (sprite_y[slot] == SPRITE_HIDDEN) break;
        sprite_set_x(slot, 172); sprite_y[slot] = 210; sprite_colour[slot] = WHITE;
        speed = (sight_x - 172) << 4; set_speed_x(slot, speed);
        speed = (sprite_y[0] - 210) << 4; set_speed_y(slot, speed);
        flight[slot] = 16; animation_start(slot, 0);
        --ammo; ++rockets; panel_stale = 1; sfx_play(0);
      before: memset(sprite_y, 100, 12); sprite_y[12] = 0;
    - name: a warhead is launched or splits off
      every: 25
      sketch: |
        int x, speed;
        for (slot = 1; slot < 9; ++slot) if (sprite_y[slot] == SPRITE_HIDDEN) break;
        x = 44 + random_byte(); sprite_set_x(slot, x); sprite_y[slot] = 48; sprite_colour[slot] = LIGHT_RED;
        target[slot] = random_below(6);
        speed = (city_x[target[slot]] - x) * pace; set_speed_x(slot, speed);
        speed = (216 - sprite_y[slot]) * pace; set_speed_y(slot, speed);
        split_y[slot] = random_byte() < 64 ? 100 : 255;
        animation_start(slot, 2); ++warheads; --to_come; pause = 25;
      before: memset(sprite_y, 100, 8); sprite_y[8] = 0; pace = 2;
    - name: a city falls
      every: 100
      sketch: |
        unsigned char *cell = screen + 880 + city_column[i];
        sprite_y[i] = SPRITE_HIDDEN; --warheads;
        for (j = 0; j < 3; ++j) { cell[j] = 32; cell[j + 40] = RUBBLE; }
        standing[i] = 0; --cities; sfx_play(3);
      before: i &= 3; city_column[i] = 5;
