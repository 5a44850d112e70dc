"""The built-in ROM, and the loading of Commodore's."""
