techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: scroll_panel_split, options: {row: 18}}
  - {name: soft_scroll_v, options: {tile_width: 1, tile_height: 1}}
  - scene_verdict*6
  - lane_pursuit_ai*4

assets:
  font: {kind: charset, file: assets/font.txt}
  ground: {kind: tiles, file: assets/ground.txt}
  road: {kind: map, file: assets/road.txt, tiles: ground}
  cars: {kind: sprites, file: assets/cars.txt}

plan:
  sprites: 5
  declarations: |
    unsigned sum;
    int y;
  rules:
    - name: a pursuer is shown
      count: 4
      sketch: |
        y = pursuer_y_high[i] * 256 + pursuer_y_low[i];
        y = 111 - ((int)(y - quarry_y) >> 4);
        pointers[i] = other_pointers[i] = pointer_of[pursuer_state[i]];
        VIC_SPRITE_XY[2 * i] = pursuer_x[i] + 56;
        VIC_SPRITE_XY[2 * i + 1] = y;
        VIC_SPRITE_ENABLE |= bits[i];
      before: i %= 4;
    - {name: a byte joins the checksum, count: 8, sketch: "sum += sum << 5; sum += pursuer_x[i];"}
    - {name: a pursuer's events are counted, count: 4, statements: 7}
    - {name: the player and the road move, wide_statements: 14, calls: 6}
