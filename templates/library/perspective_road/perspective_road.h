/* A road in perspective on the lowest eight rows, with bends, hills and moving stripes, under a
 * skyline. The game says how it should look, and calls road_show() once a frame.
 *
 * Rows 0 to 9 of road_page are the game's: multicolour text, 38 columns wide, on the high sky. */
#ifndef PERSPECTIVE_ROAD_H
#define PERSPECTIVE_ROAD_H

#define ROAD_LINES 64
#define ROAD_FIRST_LINE 187
#define ROAD_SKY_ROWS 10
#define ROAD_SKYLINE_ROWS 5
#define ROAD_SKYLINE_COLUMNS 64
#define ROAD_MOST_BEND 31 /* and camera */
#define ROAD_MOST_HILL 10
#define ROAD_NEAR_SCALE 56
#define ROAD_CENTRE_X 52 /* add it to a road_centre for the sprite X of the road's middle */

/* The three that are marked lie in the colour RAM, so they must be black to yellow. */
typedef struct {
    unsigned char high_sky, low_sky /* 0-7 */;
    unsigned char peaks /* 0-7 */, far_hill, near_hill; /* the skyline's pens 3, 1 and 2 */
    unsigned char beyond;                               /* the land past the end of the road */
    unsigned char ground[2], tarmac, stripe[2], paint /* 0-7 */;
} RoadColours;

extern RoadColours road_colours; /* set them before road_open() */
extern unsigned char road_page[1024];

extern unsigned int road_position; /* along the road; a light and a dark stripe are 64 long */
extern unsigned char road_behind;  /* drawn this far short of it: see frame_behind() */
extern unsigned int road_heading;  /* turns the skyline once round in 65,536 */
extern signed char road_bend;      /* negative to the left */
extern signed char road_hill;      /* negative for a crest, positive for a rise */
extern signed char road_camera;    /* right of the middle, in 2 pixels of the lowest line */

/* Call once, after frame_init(). */
void road_init(void);

/* Draws it all, with the display off. `chars` holds the font and the skyline's characters, and its
   characters 30 and 31 are drawn over. `skyline` is 5 rows of 64 codes. Then set CONTROL1_TEXT. */
void road_open(const unsigned char *chars, const unsigned char *skyline);

/* Call it first in each frame. Set the sprites after it, and before line 136. */
void road_show(void);

/* Not 0 after every other road_show(), which had less to do. */
extern unsigned char road_has_time;

/* By line, from the top: where its middle is, and half its width in multicolour pixels, or 0. */
extern unsigned char road_centre[ROAD_LINES], road_scale[ROAD_LINES];

#endif
