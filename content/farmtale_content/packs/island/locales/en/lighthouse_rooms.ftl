level-lighthouse_1 = The Storeroom
level-lighthouse_2 = The Boat Room
level-lighthouse_3 = The Keeper's Room
level-lighthouse_4 = The Watch Room
level-lighthouse_5 = The Lantern
