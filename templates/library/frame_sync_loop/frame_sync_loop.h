/* One game step a frame, started by an interrupt just below the picture. */
#ifndef FRAME_SYNC_LOOP_H
#define FRAME_SYNC_LOOP_H

extern volatile unsigned char frame_count; /* steps so far, modulo 256 */
extern volatile unsigned char frame_late;  /* ticks the game has missed; stops at 255 */

/* Detects PAL or NTSC, switches the ROMs out and starts the tick. Call it before the init of
   any other technique. */
void frame_init(void);

/* Ends this frame's work and returns at the next tick. With the option same_speed, an NTSC
   machine lets every sixth tick pass, so the game takes 50 steps a second on both. */
void frame_wait(void);

/* Announces long work between two scenes: ticks missed before the next frame_wait() are not
   late. */
void frame_cut(void);

#endif
