/* unpack: unpacks an asset that has `compress: packed`. */
#ifndef UNPACK_H
#define UNPACK_H

extern const unsigned char *unpack_source;
extern unsigned char *unpack_target;

/* Unpacks all of unpack_source to unpack_target, which must lie apart from it. */
void unpack(void);

/* With the option in_steps, and a story's picture: unpack() returns at the first stop in the data,
   and unpack_more() at the next, until unpack_has_more is 0. */
extern unsigned char unpack_has_more;
void unpack_more(void);

#endif
