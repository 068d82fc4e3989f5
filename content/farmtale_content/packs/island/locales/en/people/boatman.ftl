speaker-boatman = Old Du
friend-boatman = Old Du
    .description = The ferryman. He is at whichever jetty you are, and was going that way.
order-boatman_planks = Not urgent. It's only the bottom of the boat.
order-boatman_oil = For nothing in particular. By dusk, if it's handy.
order-boatman_lunch = Anything that can be eaten with an oar in each hand.
order-boatman_fruit = Told it's good for sailors. I'm only out half an hour, but it adds up.

task-boatman_request = A Leak in the Ferry
    .description = Bring the boatman 20 wood to patch his boat. He will pay in strawberry seeds.
hint-gather_wood = Cut 20 wood for the boatman
hint-hand_over = Bring the boatman his wood
boatman-2 = Only, the old girl's taking in more sea than she gives back. Mind the fish by your foot.
boatman-3 = Bring me twenty wood some day, and there's strawberry seeds in it for you.
boatman-axe = Have this axe. It's been the anchor, but I never stop.
boatman-hand-over = Here's your wood.
boatman-thanks-2 = Strawberry seeds, as promised. Sow them early in a spring: they're slow, but they keep. They've never done well in a boat.
boatman-night = This time of night I'm only going the island way. Anywhere else, I'm going that way in the morning.
