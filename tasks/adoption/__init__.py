"""`c64forge init`: gives a project that already exists the doit tasks."""
