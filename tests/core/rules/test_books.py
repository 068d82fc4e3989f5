from tests.core.play import holding, only, play, refused, reloaded, see
from tests.core.story.scripts import on_demand


def test_practice_turns_pages_and_a_chapter_teaches_its_recipe():
    game = holding()
    play(game, "give carrot 3; give carrot_seed; give t_bean_seed; hoe 5 4; sow 5 4 carrot_seed")
    assert see(game, "books") == {"t_digging": 1}
    assert refused(game, "craft t_stew") == "not_known"
    assert [it.chapter for it in only("chapter_read", play(game, "hoe 4 4"))] == [1]
    play(game, "craft t_stew; sow 4 4 t_bean_seed")
    assert see(reloaded(game), "books") == {"t_digging": 4}


def test_a_chapters_modifiers_count_once_it_is_read():
    game = holding(on_demand("t_gift", '{ read = "t_digging", pages = 99 }'))
    assert refused(game, "hoe 2 3") == "out_of_reach"
    assert [it.last for it in only("chapter_read", play(game, "force_chain t_gift"))] == [
        False,
        True,
    ]
    play(game, "hoe 2 3")
    assert see(game, "books") == {"t_digging": 5}


def test_a_finished_book_gives_one_of_its_perks():
    game = holding()
    assert refused(game, "choose_perk t_digging t_thrift") == "not_finished"
    play(game, "turn_pages t_digging 5")
    assert refused(game, "choose_perk t_digging t_swim") == "bad_target"
    play(game, "choose_perk t_digging t_thrift")
    assert refused(game, "choose_perk t_digging t_charm") == "already_chosen"
    assert only("bought", play(game, "buy fence"))[0].gold == 3


def test_a_modifier_for_some_items_leaves_the_others_alone():
    game = holding("[items]\napple.sell_price = 10\nwood.sell_price = 10")
    play(game, "turn_pages t_digging 5; choose_perk t_digging t_charm; give apple; give wood")
    assert [it.gold for it in only("sold", play(game, "sell apple; sell wood"))] == [30, 10]


def test_a_script_can_read_on_by_a_share_of_an_unfinished_book():
    game = holding(on_demand("t_page", "{ read_on_percent = 40 }"))
    play(game, "force_chain t_page")
    assert see(game, "books") == {"t_digging": 2}
