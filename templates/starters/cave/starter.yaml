summary: A mole digs for gems in ten scrolling caves of falling rocks, creatures, powder kegs and lava.
