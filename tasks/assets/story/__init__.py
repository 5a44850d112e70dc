"""The `story` kind of asset: the rooms, things, rules and words of a text adventure."""
