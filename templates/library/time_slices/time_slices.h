/* Long work, written straight through, that never makes a frame late. */
#ifndef TIME_SLICES_H
#define TIME_SLICES_H

/* The game supplies this: frame_wait(), and what it does in every frame, such as its music. */
void game_next_frame(void);

/* Call it between the steps of long work. It goes on to the next frame if the beam has passed the
   option `line`. A step must end before line 251. */
void slice_check(void);

#endif
