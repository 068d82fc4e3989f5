level-coop = Coop
look-coop-nests = Eight boxes, all alike. I'm told every hen will want the same one.
look-coop-slate = The egg count. I do the writing, and they do the work.
look-coop-roost = The top rung is for management.

level-barn = Barn
look-barn-rack = Breakfast, at head height. I may put one up by my bed.
look-barn-horseshoe = For luck. Somewhere a horse is having less of it.
look-barn-hay = I only lay down to test it. That was two hours.

level-greenhouse = Greenhouse
look-greenhouse-panes = It's always May in here. Nobody tell the tomatoes.
look-greenhouse-lemon = Four lemons. I've named them, so that's the end of the lemonade.
look-greenhouse-bench = I labelled every seedling. The labels all say “seedling”.

level-cellar = Cellar
look-cellar-casks = I knocked on all three. Empty, but nearly in tune.
look-cellar-shelves = Wuning's writing: “Good”, “Better” and “Do not open”.
look-cellar-mushrooms = No sun, no water, no help from me. My best crop yet.

level-loft = Loft
look-loft-window = The same sea as downstairs, but more of it.
look-loft-washstand = The good towel. It's for guests, so I only look.
look-loft-trunk = Three spare quilts. Nobody will be cold here, or able to move.
