/* Text and numbers on the screen, and a six-digit score. The font must be in screen-code order. */
#ifndef DECIMAL_PRINT_H
#define DECIMAL_PRINT_H

#define SCORE_DIGITS 6
#define PRINT_KEEP_COLOUR 255

extern unsigned char *print_cursor; /* the next cell; every print moves it on */
extern unsigned char print_colour;  /* 0 to 15, or PRINT_KEEP_COLOUR (the default and faster) */
extern unsigned char score_digits[SCORE_DIGITS]; /* 0 to 9 each, highest first */
extern unsigned char score_best[SCORE_DIGITS];

#define print_at(page, column, row) (print_cursor = (unsigned char *)(page) + (row) * 40 + (column))

/* Up to 255 letters of either case, digits and punctuation. */
#define print_text(text) (print_source = (text), print_source_text())

/* The last 1 to 5 digits of a number, with leading zeros. */
#define print_number(number, digits) \
    (print_value = (number), print_width = (digits), print_value_digits())

/* Blanks 1 to 255 cells. */
#define print_spaces(cells) (print_width = (cells), print_width_spaces())

void print_score(void);
void print_best(void);

/* Adds 0 to 65,535 points. The score stops at 999999. */
#define score_add(points) (print_value = (points), score_add_value())

void score_reset(void);
void score_keep_best(void); /* copies the score to score_best if it is higher */

/* What the macros above use. */
extern const char *print_source;
extern unsigned int print_value;
extern unsigned char print_width;
void print_source_text(void);
void print_value_digits(void);
void print_width_spaces(void);
void score_add_value(void);

#endif
