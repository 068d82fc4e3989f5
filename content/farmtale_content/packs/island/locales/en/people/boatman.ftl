speaker-boatman = Old Du
friend-boatman = Old Du
    .description = The ferryman. He is at whichever jetty you are, and was going that way.
order-boatman_planks = Not urgent. It's only the bottom of the boat.
order-boatman_oil = For nothing in particular. By dusk, if it's handy.
order-boatman_lunch = Anything that can be eaten with an oar in each hand.
order-boatman_fruit = Told it's good for sailors. I'm only out half an hour, but it adds up.
