import pytest

from tests.story.test_story import at_stage, finish_after_random_play  # noqa: F401


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("stage", range(1, 9))
def test_after_long_random_play_the_story_can_still_be_finished(at_stage, stage, seed):  # noqa: F811
    finish_after_random_play(at_stage[stage].fork(), stage * 1000 + seed, 5000)
