# A single-screen arena shooter. The hero walks and shoots eight ways, with up to three bullets of characters.
# Up to ten robots come in at the edges: walkers make for the hero, and drones bounce about.
# Half of them move in each frame, and x is kept in halves, as a byte.
# The worst frame has every robot alive and every bullet in flight, with one robot hit.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 11, usual: 7}
  - {name: sprite_animation_table, count: 11}
  - {name: object_pool, count: 10}
  - {name: char_bullets, count: 3, usual: 2}
  - {name: per_frame_hitbox, count: 11, times: 4}
  - {name: lfsr_random, count: 3, every: 32}
  - {name: decimal_print, count: 1, every: 8, turn: 0}
plan:
  sprites: 11
  declarations: |
    unsigned char half_x[32], drift_x[32], drift_y[32];
    signed char aim_x, aim_y;
    unsigned hero_x;
  rules:
    - name: the hero walks and fires
      sketch: |
        signed char dx = 0, dy = 0;
        if (state == 1 && --wait == 0) next_life();
        if ((joy_held & JOY_LEFT) && hero_x > 26) dx = -1;
        if ((joy_held & JOY_RIGHT) && hero_x < 318) dx = 1;
        if ((joy_held & JOY_UP) && sprite_y[0] > 60) dy = -1;
        if ((joy_held & JOY_DOWN) && sprite_y[0] < 228) dy = 1;
        hero_x += dx * 2;
        sprite_set_x(0, hero_x);
        sprite_y[0] += dy * 2;
        if ((dx || dy) && !(joy_held & JOY_FIRE)) { aim_x = dx; aim_y = dy; }
        if (reload) --reload;
        else if ((joy_held & JOY_FIRE) && bullets_free) {
            bullet_fire(hero_x / 2 + 6, (sprite_y[0] - 40) >> 3, aim_x * 4, aim_y);
            sfx_play(1);
            reload = 6;
        }
        if (shield) { --shield; sprite_colour[0] = shield & 15; }
        else if (hit_count) lose_life();
        if (!to_come && !object_count) next_wave();
    - name: a robot moves
      count: 5
      usual: 3
      sketch: |
        unsigned char slot = object_live[i];
        unsigned char x = half_x[slot], y = sprite_y[slot];
        if (object_type[slot] == 3) { if (animation_done(slot)) object_remove(slot); return; }
        if (object_type[slot] == 1) {
            if (x < half_x[0]) ++x; else --x;
            if (y < sprite_y[0]) ++y; else --y;
        } else {
            x += drift_x[slot];
            y += drift_y[slot];
            if (x < 13 || x > 159) drift_x[slot] = -drift_x[slot];
            if (y < 60 || y > 228) drift_y[slot] = -drift_y[slot];
        }
        half_x[slot] = x;
        sprite_x_lo[slot] = x << 1; sprite_x_hi[slot] = x >> 7;
        sprite_y[slot] = y;
      before: i %= 10; object_live[i] = i + 1; object_type[i + 1] = 1 + kind % 3;
    - name: a bullet looks for a robot
      count: 3
      usual: 2
      sketch: |
        unsigned x;
        if (bullet_row[i] == BULLET_FREE) return;
        x = bullet_half_x[i] * 2;
        hitbox_x_lo = x; hitbox_x_hi = x >> 8;
        hitbox_y = bullet_row[i] * 8 + 50;
        hitbox_shape = 20;
        if (hit_count) kill(i);
      before: i %= 3;
    - name: a robot dies
      every: 8
      turn: 0
      sketch: |
        unsigned char slot = hit_slot[0];
        bullet_stop(i);
        points = worth[object_type[slot]];
        object_type[slot] = 3;
        animation_start(slot, 3);
        sprite_colour[slot] = 7;
        sfx_play(2);
      before: i %= 3; hit_slot[0] %= 13;
    - name: a robot comes in
      every: 32
      sketch: |
        unsigned char kind = 1 + (luck & 1);
        --to_come;
        if (luck & 2) { sprite_set_x(slot, luck & 4 ? 28 : 316); sprite_y[slot] = 64 + (place >> 1); }
        else { sprite_set_x(slot, 40 + place); sprite_y[slot] = luck & 4 ? 62 : 226; }
        drift_x[slot] = luck & 8 ? 1 : -1;
        drift_y[slot] = luck & 16 ? 1 : -1;
        sprite_colour[slot] = colours[kind];
        animation_start(slot, kind);
      before: slot %= 13;
    - {name: draw the arena, cycles: 40000, phase: transition}
