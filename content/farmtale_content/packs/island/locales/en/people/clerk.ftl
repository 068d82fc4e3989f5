speaker-clerk = Mrs Lin
friend-clerk = Mrs Lin
    .description = Keeps the guild's ledger. Pencil for setting out, ink for coming back.
order-clerk_salad = Purpose: eyesight. Whose: mine. Urgency: the print is shrinking.
order-clerk_quills = For the “Came Back” column. I am glad to say that I wear them out.
order-clerk_oil = For the lamp in the window. Hours of use: until everyone is in.
order-clerk_mushrooms = State where found. Do not state “near the other ones”.
