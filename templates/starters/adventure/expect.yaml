# What `doit check` expects. `doit accept` rewrites the pinned checks and the golden pictures after
# you change the story or the art. The other checks state the game's rules: change those yourself.
checks:
  - {name: title, type: text, mark: title, text: PRESS RETURN TO BEGIN}
  - {name: first picture, type: golden, mark: start, file: golden/start.png}

  - {name: a delivery scores, type: value, mark: delivered, of: story.score, equals: 5, pinned: true}
  - {name: words wrap whole, type: text, mark: delivered, row: 23, col: 0, text: A BUN FOR YOUR TROUBLE., pinned: true}
  - {name: '"it" is the last thing named', type: value, mark: parcel, of: "story.place[STORY_THING_PARCEL] == STORY_HAND"}
  - {name: no key is lost, type: value, mark: caught-up, of: "story.turns == 7 and story.place[STORY_THING_BOATHOOK] == STORY_HAND"}

  - {name: the player is told of the save, type: text, mark: saved, text: SAVED.}
  - name: a saved game survives the power switch
    type: value
    mark: restored
    of: story.room == STORY_ROOM_BAKERY and story.score > 0 and story.turns == 3
  - name: one turn is taken back
    type: value
    mark: undone
    of: story.turns == 3 and story.place[STORY_THING_BUN] == STORY_HAND

  - {name: music, type: sound, autopilot: first-delivery, max_silence: 200}

invariants:
  the score has a top: story.score <= STORY_TOP_SCORE
  the status row has the score:
    holds: digits(window_page + 11 * 40 + 37, 3) == story.score
    when: at_the_prompt
  the picture is the story's:
    holds: picture_shown == story.picture
    when: at_the_prompt
