/* The keyboard, read from its matrix. It needs no ROM. */
#ifndef KEYBOARD_MATRIX_SCAN_H
#define KEYBOARD_MATRIX_SCAN_H

/* A key's code is 8 * column + row. */
enum {
    KEY_DELETE, KEY_RETURN, KEY_CURSOR_RIGHT, KEY_F7, KEY_F1, KEY_F3, KEY_F5, KEY_CURSOR_DOWN,
    KEY_3, KEY_W, KEY_A, KEY_4, KEY_Z, KEY_S, KEY_E, KEY_LEFT_SHIFT,
    KEY_5, KEY_R, KEY_D, KEY_6, KEY_C, KEY_F, KEY_T, KEY_X,
    KEY_7, KEY_Y, KEY_G, KEY_8, KEY_B, KEY_H, KEY_U, KEY_V,
    KEY_9, KEY_I, KEY_J, KEY_0, KEY_M, KEY_K, KEY_O, KEY_N,
    KEY_PLUS, KEY_P, KEY_L, KEY_MINUS, KEY_PERIOD, KEY_COLON, KEY_AT, KEY_COMMA,
    KEY_POUND, KEY_STAR, KEY_SEMICOLON, KEY_HOME, KEY_RIGHT_SHIFT,
        KEY_EQUALS, KEY_UP_ARROW, KEY_SLASH,
    KEY_1, KEY_LEFT_ARROW, KEY_CONTROL, KEY_2, KEY_SPACE, KEY_COMMODORE, KEY_Q, KEY_RUN_STOP,
    KEY_NONE
};

extern unsigned char key_pressed; /* a key that has just gone down, or KEY_NONE; one each scan */
extern unsigned char key_char;    /* its ASCII character, unshifted and in capitals, or 0 */
extern unsigned char key_any;     /* not 0 while any key is down */
extern unsigned char key_columns[8];

#define key_held(key) (key_columns[(key) >> 3] & (1 << ((key) & 7)))

/* Call it once a frame. */
void key_scan(void);

#endif
