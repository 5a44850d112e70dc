/* charset_animation: redraws a few characters in turn, and every copy of them on the screen moves.
 *
 * A strip is `glyphs` characters with consecutive codes. Each call redraws one strip at most, so
 * the cost does not grow with their number. A strip's frames lie end to end in a second
 * character set, or in spare codes of the same one.
 *
 *     static const unsigned char strips[] = {
 *         CHARSET_STRIP(COIN_TOP, SPIN_TOP, 4),
 *         CHARSET_STRIP(WAVE, RIPPLE, 8),
 *         CHARSET_STRIPS_END
 *     };
 */
#ifndef CHARSET_ANIMATION_H
#define CHARSET_ANIMATION_H

#define CHARSET_STRIP(code, first_frame_code, frames) (frames), (code), (first_frame_code)
#define CHARSET_STRIPS_END 0

/* Set these, then call charset_animation_start(). Strips past the option `period` are left out. */
extern const unsigned char *charset_animation_strips;
extern const unsigned char *charset_animation_frames;  /* the glyphs that are copied */
extern const unsigned char *charset_animation_charset; /* the character set on display */
void charset_animation_start(void);

/* Each strip moves on once in `period` calls. Call it while its characters are not being shown. */
void charset_animation_step(void);

#endif
