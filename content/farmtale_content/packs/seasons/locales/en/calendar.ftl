# Wording that the long game changes.
hud-date = { $season } { $day }
opening-card = Silver Mist. The first day of spring, and raining.
hint-harvest = Water each day, then hoe the ripe crop
item-carrot_seed = Carrot Seeds
    .description = Grows in winter and spring. Ripe in 3 watered days.
item-cabbage_seed = Cabbage Seeds
    .description = Grows in winter and spring. Ripe in 6 watered days.
item-cucumber_seed = Cucumber Seeds
    .description = Grows in spring and summer. Ripe in 5 watered days, then every 2.
item-tomato_seed = Tomato Seeds
    .description = Grows in summer. Ripe in 8 watered days, then every 3.
item-eggplant_seed = Eggplant Seeds
    .description = Grows in summer and fall. Ripe in 9 watered days.
item-wheat_seed = Wheat Seeds
    .description = Grows in summer, fall and winter. Ripe in 5 watered days.
item-pumpkin_seed = Pumpkin Seeds
    .description = Grows in fall. Ripe in 13 watered days.
