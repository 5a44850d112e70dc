from support.doit import passes

from chores.bench.scaling import make_project


def test_the_project_that_is_timed_passes_its_check(tmp_path):
    passes(make_project(tmp_path, 1), "check")
