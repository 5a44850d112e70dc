summary: A scripted scene of six cars that bump, which checks and times itself on the C64.
