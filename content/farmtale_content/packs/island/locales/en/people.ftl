opening-card = Silver Mist. The first day of spring, and raining.

shopkeeper-hello = A new face! Tools, hay, hens, and anything else that fits in a basket. And fish, dear. Please take some fish.
shopkeeper-shut = Shut, dear. Eight till seven, and never on a Sunday. That's when I air the fish.
grocer-hello = A farmer! Seeds, saplings, flour and meat. Buy my seeds, sell me what they turn into: I can't see how either of us loses.
grocer-shut = Closed! I'm open all hours, every day! Well, nine till six. Not Wednesday.
smith-hello = Tools. Ore. Bring bars and gold, and I make yours better. The sharp end goes away from you.
smith-shut = Shut. Nine till five. Not Fridays.
furniture_seller-hello = Furniture, sir, and coops, barns and lofts to order. A barn is only a wardrobe with ambition. Do sit on nothing.
furniture_seller-shut = We are closed, sir. The furniture receives from ten until six, and on Mondays it rests its legs.
