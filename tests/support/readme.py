"""Follows the worked examples in a game's README."""

import re


def follow_readme(folder):
    """Applies each diff block, and returns how many. One that only adds lines is appended."""
    readme = (folder / "README.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```diff\n--- (.*?)\n(.*?)```", readme, re.DOTALL)
    for name, block in blocks:
        lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        text = (folder / name).read_text(encoding="utf-8")
        assert not old or text.count(old) == 1, old
        (folder / name).write_text(text.replace(old, new) if old else text + new, encoding="utf-8")
    return len(blocks)
