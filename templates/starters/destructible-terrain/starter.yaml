summary: A scripted scene of 24 creatures that dig and build, which checks and times itself on the C64.
