level-town = Silver Mist

look-town-fountain = Three coins and a button. Somebody wished on a budget.
look-town-clock-tower = Seven minutes slow since before I was born. The whole town is late together.
look-town-notices = “Wanted: a hero. Must bring own ladder.” I think it's about the cat again.
look-town-cat = She has sat here so long that the postman leaves letters with her.
look-town-telescope = A green speck, far out at sea, with a lot of white specks arguing over it.
look-town-bakery = Honey buns, just out of the oven. Smelling is free, so I'll have seconds.
look-town-anvil = Still warm. The smith says it only needs a firm hand and a kind word.
look-town-nets = More hole than net. Then again, I suppose they all are.
