// The C64's hardware registers and colours. c64.inc has the same names for assembly.
#ifndef BASE_C64_H
#define BASE_C64_H

#include <stdint.h>

#include "config.h"

#define REGISTER(address) (*(volatile uint8_t *)(address))
#define REGISTERS(address) ((volatile uint8_t *)(address))

#ifdef __OSCAR64C__
#define CPU_PORT (*(volatile __memmap uint8_t *)0x01) // no access may be moved across this one
#else
#define CPU_PORT REGISTER(0x01)
#endif
#define BANK_RAM 0x34    // RAM everywhere
#define BANK_IO 0x35     // RAM, with the chips at $D000: how a game runs
#define BANK_KERNAL 0x36 // the chips and the KERNAL

#define VIC_SPRITE_XY REGISTERS(0xD000) // [2 * n] is X, [2 * n + 1] is Y
#define VIC_SPRITE_X_HIGH REGISTER(0xD010)
#define VIC_CONTROL1 REGISTER(0xD011)
#define VIC_RASTER REGISTER(0xD012)
#define VIC_SPRITE_ENABLE REGISTER(0xD015)
#define VIC_CONTROL2 REGISTER(0xD016)
#define VIC_SPRITE_TALL REGISTER(0xD017)
#define VIC_MEMORY REGISTER(0xD018)
#define VIC_IRQ_STATUS REGISTER(0xD019)
#define VIC_IRQ_ENABLE REGISTER(0xD01A)
#define VIC_SPRITE_BEHIND REGISTER(0xD01B)
#define VIC_SPRITE_MULTICOLOUR REGISTER(0xD01C)
#define VIC_SPRITE_WIDE REGISTER(0xD01D)
#define VIC_SPRITE_HIT_SPRITE REGISTER(0xD01E)
#define VIC_SPRITE_HIT_SCREEN REGISTER(0xD01F)
#define VIC_BORDER REGISTER(0xD020)
#define VIC_BACKGROUND REGISTER(0xD021)
#define VIC_BACKGROUND1 REGISTER(0xD022)
#define VIC_BACKGROUND2 REGISTER(0xD023)
#define VIC_BACKGROUND3 REGISTER(0xD024)
#define VIC_SPRITE_SHARED0 REGISTER(0xD025)
#define VIC_SPRITE_SHARED1 REGISTER(0xD026)
#define VIC_SPRITE_COLOUR REGISTERS(0xD027)

// Bits of VIC_CONTROL1, whose low three are the vertical scroll.
#define CONTROL1_25_ROWS 0x08
#define CONTROL1_DISPLAY 0x10
#define CONTROL1_BITMAP 0x20
#define CONTROL1_EXTENDED 0x40
#define CONTROL1_RASTER_HIGH 0x80
#define CONTROL1_TEXT 0x1B // the usual text screen

// Bits of VIC_CONTROL2, whose low three are the horizontal scroll.
#define CONTROL2_40_COLUMNS 0x08
#define CONTROL2_MULTICOLOUR 0x10

#define SID REGISTERS(0xD400)
#define SID_VOLUME REGISTER(0xD418)
#define COLOUR_RAM ((uint8_t *)0xD800)

#define CIA1_PORT_A REGISTER(0xDC00) // joystick 2, and the keyboard's columns
#define CIA1_PORT_B REGISTER(0xDC01) // joystick 1, and the keyboard's rows
#define CIA1_DIRECTION_A REGISTER(0xDC02)
#define CIA1_DIRECTION_B REGISTER(0xDC03)
#define CIA1_INTERRUPTS REGISTER(0xDC0D)
#define CIA2_PORT_A REGISTER(0xDD00) // the VIC bank, and the serial bus
#define CIA2_DIRECTION_A REGISTER(0xDD02)
#define CIA2_INTERRUPTS REGISTER(0xDD0D)

#define SCREEN_COLUMNS 40
#define SCREEN_ROWS 25
#define SCREEN_CELLS 1000
#define SCREEN_CELL(row, column) ((row) * SCREEN_COLUMNS + (column))
#define SPRITE_POINTERS 0x3F8 // where a screen page keeps its eight sprite pointers
#define SPRITE_LEFT 24        // the sprite X and Y of the screen's first pixel
#define SPRITE_TOP 50

// The VIC_MEMORY value that shows a screen page with a character set.
#define VIC_MEMORY_FOR(screen, charset) \
    ((uint8_t)((((uint16_t)(screen) >> 6) & 0xF0) | (((uint16_t)(charset) >> 10) & 0x0E)))
// The sprite pointer that shows the 64 bytes at an address.
#define SPRITE_POINTER_FOR(data) ((uint8_t)((uint16_t)(data) >> 6))

#define BLACK 0
#define WHITE 1
#define RED 2
#define CYAN 3
#define PURPLE 4
#define GREEN 5
#define BLUE 6
#define YELLOW 7
#define ORANGE 8
#define BROWN 9
#define LIGHT_RED 10
#define DARK_GREY 11
#define GREY 12
#define LIGHT_GREEN 13
#define LIGHT_BLUE 14
#define LIGHT_GREY 15

#endif
