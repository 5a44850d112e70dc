"""The gallery films real runs."""

from PIL import Image, ImageSequence

from chores.gallery import CLIP_FRAMES, busiest_clips, make_gallery


def test_a_long_run_gives_the_busiest_clip_of_each_fifth():
    costs = dict.fromkeys(range(1000, 6000), 100)
    for start, cost in ((1500, 900), (1700, 800), (2100, 200), (4000, 200), (5900, 300)):
        costs |= dict.fromkeys(range(start, start + CLIP_FRAMES), cost)
    assert [clip[0] for clip in busiest_clips(costs)] == [1500, 2100, 3000, 4000, 5900]


def test_the_ball_of_hello_moves_in_its_film(tmp_path):
    make_gallery(["hello"], tmp_path)
    with Image.open(tmp_path / "docs/pictures/hello.gif") as film:
        pictures = {frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(film)}
    assert len(pictures) >= 20  # the autopilot moves it for 40 frames
    with Image.open(tmp_path / "templates/starters/hello/screenshot.png") as still:
        assert still.convert("RGB").tobytes() in pictures
