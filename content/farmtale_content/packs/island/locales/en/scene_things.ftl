speaker-seven_fish = Seven Fish
speaker-name_board = A Name Board
speaker-manuscript = A Manuscript
speaker-tomato_pot = The Emperor
speaker-tin_wren = A Tin Wren
speaker-seaweed = Seaweed
speaker-ledgers = Ledgers
speaker-grey_bun = A Grey Bun
