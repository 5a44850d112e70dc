; The flag is defined here so that assembly can read it: with Oscar64, it cannot see what C defines.

.export _game_paused

.bss
_game_paused:   .res 1
