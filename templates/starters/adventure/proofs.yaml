# yaml-language-server: $schema=build/schemas/proofs.json
names:
  at_the_prompt: window_waiting and window_page[24 * 40] == 62   # a > on the bottom row
  keys_ahead: (keys_kept - keys_read) % 256

frames:
  playing: shell_state == SHELL_PLAY

# `doit check` plays these. The whole story is the stage `all delivered`.
autopilot:
  first-delivery:
    - until:PRESS RETURN
    - mark:title
    - do:_start
    - mark:start
    - type:south
    - do:_read
    - type:go east
    - do:_read
    - type:give the letter to mrs oddie
    - do:_read
    - mark:delivered
    - type:w then s. open barrel, x kipper
    - do:_read
    - type:n
    - do:_read
    - type:n
    - do:_read
    - type:give it to the cat
    - do:_read
    - mark:parcel
  # Types on without waiting, through pictures and a MORE.
  typing-ahead:
    - do:_start
    - type:s.w.e.s
    - type:s
    - type:e
    - type:take all
    - do:_read
    - key:space
    - do:_read
    - mark:caught-up
    - type:quit
    - type:y
    - until:YOU SCORED
    - key:return
    - until:shell_state == SHELL_TITLE
  saved-game:
    - disk:blank
    - do:_start
    - type:s.e.give letter to baker
    - do:_read
    - type:save
    - do:_read
    - mark:saved
    - power-cycle
    - do:_start
    - type:restore
    - do:_read
    - mark:restored
    - type:drop bun. undo. undo
    - do:_read
    - mark:undone
  demo:
    - do:_start
    - key:stop
    - until:PAUSED
    - key:q
    - until:shell_state == SHELL_DEMO
    - until:story.turns == 4
  _start:
    - until:PRESS RETURN
    - key:return
    - until:shell_state == SHELL_PLAY
    - do:_read
  _read: ["until:window_waiting != 0"]

mutations:
  keys are read only at the prompt:
    constants: {QUEUE_SIZE: 1}
    caught_by: no key is lost
  long work is not cut up:
    skip: [slice_check]
    caught_by: late
  text never scrolls:
    skip: [window_scroll_rest]
    caught_by: first picture
  half of the text scrolls:
    constants: {REST: 6}
    caught_by: tearcheck
  nothing is unpacked:
    skip: [picture_show]
    caught_by: first picture
  the status row is not redrawn:
    skip: [view_status]
    caught_by: the status row has the score
  nothing is saved:
    returns: {story_save: 0}
    caught_by: a saved game survives the power switch
    autopilot: saved-game
  no turn is remembered:
    skip: [story_remember]
    caught_by: one turn is taken back
    autopilot: saved-game

stages:
  # Each build finds this solution anew.
  all delivered:
    autopilot:
      - do:_start
      - replay:build/assets/story.solution.txt
      - key:space
      - until:YOU SCORED
      - key:return
      - until:ENTER YOUR NAME
    reaches: story.ending == STORY_WON
  the longest lines:
    autopilot:
      - do:_start
      - type:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      - type:s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s s
      - type:help.drop all.take all.s.n.s.n.s.n.s.n.s.n.s.n.s.n.s.n.s.n.s.n.s.n.s.n.hint
      - type:score.i.look.again.restore.x sky.x me.help.help.help.help.help.help.help.help
      - do:_read
    reaches: keys_ahead > 40

random:
  start: _start
  runs: 2
  seconds: 60
  commands:
    - n|s|e|w|u|d|in|out
    - n|s|e|w then n|s|e|w
    - go north|south|east|west
    - take|drop|x|open|search|use|eat|pull|deliver the|| all|it|letter|parcel|kipper|bun|jar|rope|
    - x|talk|take|search|tickle cat|baker|barrel|castle|goose|ghost|squid|moon|worms|xyzzy
    - give|put|tie|throw it|letter|postcard|kipper|bun to|on|at cat|baker|goose|ghost|moon|
    - look|i|again|undo|hint|help|score|wait|letter

tearcheck:
  scroll: vertical   # the text, a whole row at a time
  speed: 8
  lines: [147, 250]
  panel: [139, 146]
  when: story.turns > 0   # before that, blank rows seem to stand still

claims:
  stores: [$D011, $D020, $D800-$DBE7]
