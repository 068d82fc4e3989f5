opening-card = Silver Mist. The first day of spring, and raining.

task-boatman_request = A Leak in the Ferry
    .description = Bring the boatman 20 wood to patch his boat. He will pay in strawberry seeds.
hint-gather_wood = Cut 20 wood for the boatman
hint-hand_over = Bring the boatman his wood
boatman-2 = Only, the old girl's taking in more sea than she gives back. Mind the fish by your foot.
boatman-3 = Bring me twenty wood some day, and there's strawberry seeds in it for you.
boatman-hand-over = Here's your wood.
boatman-thanks-2 = Strawberry seeds, as promised. Sow them in spring. They've never done well in a boat.
boatman-night = This time of night I'm only going the island way. Anywhere else, I'm going that way in the morning.

shopkeeper-hello = A new face! Tools, hay, hens, and anything else that fits in a basket. And fish, dear. Please take some fish.
shopkeeper-shut = Shut, dear. Morning till supper, and never on a Sunday. That's when I air the fish.
grocer-hello = A farmer! Seeds, saplings, flour and meat. Buy my seeds, sell me what they turn into: I can't see how either of us loses.
grocer-shut = Closed! Come in the daytime, any day! Well, not Wednesday.
smith-hello = Tools. Ore. Bring bars and gold, and I make yours better. The sharp end goes away from you.
smith-shut = Fire's out. Daytime. Not Fridays.
furniture_seller-hello = Furniture, sir, and coops, barns and lofts to order. A barn is only a wardrobe with ambition. Do sit on nothing.
furniture_seller-shut = We are closed, sir. The furniture receives from mid-morning to evening, and on Mondays it rests its legs.
