summary: An illustrated text adventure, with a parser, a story in a text file, and saved games.
