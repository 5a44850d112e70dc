/* Tells a 60 Hz machine from a 50 Hz one. */
#ifndef PAL_NTSC_DETECTION_H
#define PAL_NTSC_DETECTION_H

extern unsigned char video_ntsc; /* 1 on NTSC, 0 on PAL */

/* Takes up to a frame and a bit, with interrupts held off. frame_init() calls it. */
void video_detect(void);

#endif
