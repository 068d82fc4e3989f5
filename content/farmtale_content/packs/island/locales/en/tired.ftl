exhausted-2 = I could eat something. Or there's the shore to comb and people to see, which hardly counts as work.
refused-exhausted = Too tired. Eat, or go gathering or visiting.

hint-tired_cook = No energy? Cook at the stove, and eat
goal-tired_cook = Something to Eat
    .description = Cooking takes no energy, and a dish gives more than what went into it.
hint-tired_flats = No energy? The tide is out: gather on the flats, to the west
goal-tired_flats = A Walk on the Flats
    .description = Gathering takes no energy, and every tide leaves new things.
hint-tired_forest = No energy? The forest takes none. Ask at the guild, 17:00 to 21:00
goal-tired_forest = An Evening Out
    .description = The guild is in Silver Mist. Pack a dish or two: in the forest they heal.
hint-tired_visit = No energy? Take someone a gift, and read the village's board of orders
goal-tired_visit = Paying Calls
    .description = Talk and gifts take no energy, and friends have stories to tell. Orders pay better than the shops.
