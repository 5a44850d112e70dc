# `peak`, `usual`, `every` and `turn` are for the plan: see PLAN.md.
techniques:
  - game_shell
  - {name: joystick_edge_detect, options: {both: true}}
  - sid_play_routine_pattern
  - {name: world_map, options: {size: 3072, tiles: 64}}
  - {name: world_scroll, every: 2, turn: 0, options: {speed: 1, panel_row: 21, slack_x: 8, slack_y: 4}}
  # world_roaming moves the bodies, so the plan does not price them again.
  - {name: world_bodies, count: 12, phase: transition, options: {players: 2, half_width: 5, crossings: 1}}
  - {name: world_roaming, count: 12, usual: 5}
  # They are never moved in the frame that redraws them, which saves as much as two bullets.
  - {name: world_bullets, count: 10, peak: 8, usual: 3, every: 2, turn: 1}
  - {name: world_figures, count: 12, usual: 5, options: {looks: 32}}
  - {name: sprite_multiplex_game, count: 15, peak: 12, usual: 5, options: {last_y: 211}}
  - {name: world_actors, every: 4, turn: 0}
  - {name: world_hits, every: 4, turn: 1, options: {half_width: 18}}
  - {name: decimal_print, every: 4, turn: 2}
  - {name: lfsr_random, every: 4, turn: 3}

# A frame paints the colours or moves the bullets: those are the turns of `every: 2`.
# It then has one job: those are the turns of `every: 4`.
plan:
  declarations: |
    void tend(Body *body, unsigned char value) {}
  rules:
    - {name: a slice of the hidden page, cycles: 2700, every: 2, turn: 1}
    - name: the frame loop and a ranger
      before: i &= 1;
      sketch: |
        register Body *ranger = &bodies[i];
        next_step(); tend(ranger, held);
        if (ranger->timer) ranger->colour = --ranger->timer & 2 ? 1 : colour;
        if (headings[held & 15] == ranger->heading && !painted) next_job();
    - name: a machine thinks
      every: 4
      turn: 3
      before: i %= 12;
      sketch: |
        register Body *machine = &bodies[i];
        tend(machine, 0); tend(machine, body_seek(machine));
        body_head(machine, body_bearing, 7);
        machine->look = views[machine->heading];
        machine->timer = times[fury];
    - {name: its bearing and its bullet, cycles: 900, every: 4, turn: 3}

assets:
  font: {kind: charset, file: [assets/font.txt, assets/icons.txt]}
  ranger: {kind: sprites, file: assets/ranger.txt}
  machines: {kind: sprites, file: assets/machines.txt}
  # Each part has its own version of these.
  special: {kind: sprites, file: assets/valley/special.txt}
  tiles: {kind: tiles, file: [assets/tiles.txt, assets/valley/tiles.txt], colour_by: tile}
  map:
    kind: map
    file: [assets/objects.txt, assets/valley/map.txt]
    tiles: tiles
    compress: rle
    limits:
      width: {min: 20, max: 256}
      height: {min: 11, max: world_map.height}
      tiles: {max: world_map.size}
      objects: {max: world_actors.actors}
      start: 1
      beacon: {max: 9}
  music: {kind: music, file: [assets/sounds.txt, assets/valley/tune.txt]}

# The missions come first, in their order.
parts:
  valley: [src/missions/valley.c, special, tiles, map, music]
  canyon:
    code: src/missions/canyon.c
    special: assets/canyon/special.txt
    tiles: [assets/tiles.txt, assets/canyon/tiles.txt]
    map: [assets/objects.txt, assets/canyon/map.txt]
    music: [assets/sounds.txt, assets/canyon/tune.txt]
  glacier:
    code: src/missions/glacier.c
    special: assets/glacier/special.txt
    tiles: [assets/tiles.txt, assets/glacier/tiles.txt]
    map: [assets/objects.txt, assets/glacier/map.txt]
    music: [assets/sounds.txt, assets/glacier/tune.txt]
  foundry:
    code: src/missions/foundry.c
    special: assets/foundry/special.txt
    tiles: [assets/tiles.txt, assets/foundry/tiles.txt]
    map: [assets/objects.txt, assets/foundry/map.txt]
    music: [assets/sounds.txt, assets/foundry/tune.txt]
  hall:
    code: src/missions/hall.c
    special: assets/hall/special.txt
    tiles: [assets/tiles.txt, assets/foundry/tiles.txt]
    map: [assets/objects.txt, assets/hall/map.txt]
    music: [assets/sounds.txt, assets/hall/tune.txt]
  camp:
    code: src/camp.c
    tiles: [assets/tiles.txt, assets/camp/tiles.txt]
    map: [assets/objects.txt, assets/camp/map.txt]
    music: [assets/sounds.txt, assets/camp/tune.txt]
