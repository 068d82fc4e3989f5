speaker-margin = Wuning's Pencil

hint-harvest = Water each day, then hoe the ripe crop
hint-sleep = Sleep in the cabin: crops grow overnight
hint-water_again = Water your crops: they grow only on watered days
hint-first_afternoon = Gather until dusk, or sell your finds in the village
hint-more_seeds = Sell your finds in the village, and buy more seeds
hint-save_for_can = Smelt copper bars for the smith: a copper can waters three plots at once
hint-order_can = Take your bars to the smith in Silver Mist, and order a copper can
hint-first_sprinkler = Craft a copper sprinkler: it waters while you sleep
hint-learn_forage = Gather a wild plant: roam the island and look for a glint

lesson-books-1 = “You don't read my eleven books sitting down. Work turns the pages, and a chapter teaches something to make.”
lesson-books-2 = So all this time I've been reading, with a hoe. No wonder my back aches.

lesson-wood-1 = “Axe under the bed. Fell some trees and craft a chest. They grow back, so I needn't have apologised.”
lesson-wood-2 = So that's the lump. I have slept three nights on an axe.
hint-learn_wood = Craft a chest, with wood from felled trees
lesson-chest-1 = “Craft a chest, out of wood. The trees grow back, so I needn't have apologised.”
lesson-chest-2 = A place to put things that isn't the floor. I've heard of those.

lesson-crate-1 = “Whatever goes in the crate by the jetty is paid for by morning. I'm told.”
lesson-crate-2 = Earning money in my sleep. I've been practising my half of that for years.
hint-learn_crate = Put goods in the crate by the jetty, then sleep

lesson-seeds-1 = “Seeds: take the ferry to the grocer in Silver Mist. Shops keep hours, and a day off. NOT WEDNESDAY.”
lesson-seeds-2 = You can read “NOT WEDNESDAY” on the next four pages. It's a long way to row for a shut stall.
hint-learn_seeds = Buy seeds from the grocer in Silver Mist

lesson-cook-1 = “Food gives energy; cooked food gives more. The stove borrows from chests nearby. Begin with salad.”
lesson-cook-2 = She lit a stove to make salad. A lot about my dinners is becoming clear.
hint-learn_cook = Cook at the stove: two of a vegetable make a salad

lesson-rod-1 = “Rod under the eaves. Strike when the float goes under. Reel while it rests, let go when it fights. Also works on relatives.”
lesson-rod-2 = So sitting by the water all afternoon is work now. I may have a gift for farming.
lesson-rod-spare = I've bought one already. Just as well: the gulls have built a nest on hers, and furnished it.
hint-learn_rod = Hold the rod, and land a fish from the pond

lesson-jar-1 = “Jar behind the stove. Put in a vegetable, forget it, and it's worth more. At last, a use for my talent.”
lesson-jar-2 = Spotless. She had the forgetting, then, but never the vegetable.
hint-learn_jar = Set down the pickling jar, and put a vegetable in

lesson-rocks-1 = “Pickaxe behind the door, rocks below the lighthouse. Twenty-eight stone makes a furnace. I got as far as one.”
lesson-rocks-2 = Rocks! At last, a crop that doesn't need watering.
lesson-rocks-spare = Hers has rusted to the wall, and I have my own. But here's the one rock. It's full of copper.
hint-learn_rocks = Mine rocks, craft a furnace, and put wood in it
hint-feed_furnace = Set down the furnace, then hold wood or charcoal and put it in

lesson-cat-1 = There's a basket on the step. It's wet, and it's looking at me.
lesson-cat-2 = “Strays: on no account let one loose in the cabin. It will stay, and bring you things.”
lesson-cat-3 = Only until you're dry, then. ...That's how I got the attic.
hint-learn_cat = Let the cat out of its basket, in the cabin

lesson-smith-1 = “For copper bars and gold, the smith makes any tool better. He told me so himself. The word was ‘Mm’.”
lesson-smith-2 = So a bad workman can blame his tools, and then have something done about it.
hint-learn_smith = Upgrade a tool at the smithy, for bars and gold

lesson-almanac-1 = “The calendar is an almanac: tomorrow's weather, and when each crop is due. Mine are all overdue.”
lesson-almanac-2 = If it says rain, the sky does the watering. I shall read this one to the end.

lesson-hens-1 = “Order a coop from the furniture seller. Hens and hay from the village. Only the hay goes in the trough.”
lesson-hens-2 = House first, then hen, then egg. So that's that question settled.
hint-learn_hens = Order a coop from the furniture seller in town
hint-save_for_coop = Save up for a coop, from the furniture seller in town
hint-set_down_coop = Hold the coop, and set it down on the farm
hint-keep_a_hen = Buy a hen and some hay in the village
hint-feed_hen = Put hay in the coop's trough. The village store sells it
hint-let_out_hen = Take the hen into the coop, and let her out

lesson-season-1 = “Crops wither when their season ends, ripe or not, so count the days. Mine had the tact to go early.”
lesson-season-2 = Spring's nearly out. Pick what's ripe, and make no promises to a cabbage.

dozed = Two o'clock, and I only shut one eye. Now it's mid-morning, and I have no idea who took my boots off.

hint-learn_tide = Go west to the shore, and gather at low water
hint-early_caves = At low water, cross the causeway on the west shore: the caves have ore
hint-learn_caves = Cross the causeway at low water

out-of-breath = Out of breath. That much comes back by itself, if I walk for a bit.
