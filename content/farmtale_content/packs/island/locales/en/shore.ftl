level-shore = The Long Strand
look-farm-shore-sign = “To the shore.” And under that, smaller: “Some of it, some of the time.”
look-shore-post = When the sea is over the stones, wait. It has never once failed to leave.
look-shore-wreck = Her name was Punctual. She appears twice a day, so she's keeping it up.
look-shore-hut = A boat that leaked from below, so they turned it over. Now it leaks from above.
look-shore-seal = We looked at each other for a while. One of us has work to do.
look-shore-castle = Built just above the tide line. Somebody here has read the almanac.

level-cave_mouth = The Cave Mouth
look-cave-ferns = One hole in the roof, and they all found it. I need a map for the village.
look-cave-marks = A heap of limpet shells, very old. Somebody's lunch has become history.

level-cave_gallery = The Dripping Gallery
look-cave-column = One drip at a time, until floor met ceiling. And I complain about pumpkins.
look-cave-sill = The sill dries only on the lowest tides, near new moon and full. Past it, most of the rock takes a copper pickaxe.
better-copper_pickaxe = Too hard for this pickaxe. The smith can make a copper one.

level-cave_deep = The Glimmering Deep
look-cave-crystal = Too big to carry and too lovely to hit. I'll just stand here a bit.
look-cave-mooring = An iron ring, a mug, and the same knot that holds the ferry. The mug has been rinsed.

tide-way-causeway = Causeway
tide-way-cave_sill = Deep cave

hint-wait_for_dark = See the island by night: a bench passes the time
do-bench = Sit
do-look_farm_bench = Sit
notice-rested = A good sit. Energy +{ $energy }. Sit again to pass the time.
