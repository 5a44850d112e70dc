summary: A scripted chase by four cars up a scrolling road, which checks and times itself on the C64.
