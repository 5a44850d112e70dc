summary: A level's actors take a slot only while they are near the view
group: Sprites and objects
needs: [object_pool]
options:
  actors: {default: 48, min: 1, max: 200, summary: The most actors in a level}
  scan: {default: 6, min: 1, max: 32, summary: Actors looked at each frame}
  margin: {default: 5, min: 0, max: 32, summary: Columns beyond the view in which they wake}
benchmark:
  frames: 400
