level-guild = Adventurers' Guild
look-guild-antlers = The plaque says “Died of old age, after a long chase.”
look-guild-counter = The ledger has three columns: Set Out, Came Back, and Still Owes for Lunch.
look-guild-armour = Polished in front. The dents are all in the back.
look-guild-skull = A real dragon's skull! Someone keeps the spare key in it.
look-guild-arms = “Please return weapons clean.” Underneath, smaller: “Please return.”
look-guild-map = Seagull Island is under the yellow flag. I thought it was a crumb.
look-guild-slime = “Do not feed.” It looks as if everybody does.
