festival-kites = Kite Day
festival-dragon_boats = Dragon Boat Day
festival-mid_autumn = Mid-Autumn
festival-new_year = New Year's Eve
