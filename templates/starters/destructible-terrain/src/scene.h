// The scene's rules, and the figures that it is judged by.
#ifndef SCENE_H
#define SCENE_H

#define SCENE_TICKS 360

// scene.c
extern unsigned int scene_ticks;
void scene_init(void); // once
void scene_start(void);
void scene_tick(void); // moves every creature, and draws none

// sums.c
extern unsigned int terrain_sum, creature_sum, glyphs_used, most_glyphs, glyphs_freed, dead;
void take_counts(void);
void take_sums(void); // takes about half a second

#endif
