summary: One sprite on the joystick. The smallest example of everything.
