summary: A fox runs and jumps through three scrolling levels of slopes, ledges and enemies.
