level-cabin = Cabin
look-cabin-window = Sea, sky, and a gull who clearly thinks he lives here.
look-cabin-calendar = Years out of date. One day is ringed in red: “First harvest?”
look-cabin-hat = Wuning's old sun hat. She hung it up as if she'd be back by evening.
look-cabin-stove = It grumbles, it smokes, and it keeps me warm. Just like home.
look-cabin-box = The label says “Furniture”. Inside is a note: “Buy furniture.”
look-cabin-broom = Sweeping is quick with nothing to sweep round. A table would be nice, though.
