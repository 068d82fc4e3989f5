from tests.sim.kills import kill_runs


def test_200_kills_each_leave_a_state_that_the_game_had(tmp_path, classic):
    found = kill_runs(tmp_path, classic, kills=200, commands=2000)
    print(dict(found))
    assert found["in mid-play"] > 50
