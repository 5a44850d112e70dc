; The screen page. The linker puts it where the VIC-II can see it.

.export _screen

.segment "SCREENS"
.align $400
_screen: .res $400
