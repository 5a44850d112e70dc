/* What each frame costs, timed by the C64 itself. Naming the technique in game.yaml starts it. */
#ifndef FRAME_METER_H
#define FRAME_METER_H

/* The screen page that shows the figures, such as the panel's. It needs the font. */
extern unsigned char *meter_page;

/* In cycles: the main loop, the interrupts, and what the VIC-II takes during them. */
extern volatile unsigned int meter_last, meter_worst;
extern volatile unsigned int meter_typical; /* the median of the last 127 frames, to within 64 */

/* While this is not 0, no frame is counted and the figures stay as they are. */
extern unsigned char meter_held;

/* Forgets every frame so far, and sets frame_late to 0. */
void meter_reset(void);

#endif
