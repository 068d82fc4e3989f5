speaker-passer_1 = A fisherman
speaker-passer_2 = A small girl
speaker-passer_3 = An old man
speaker-passer_4 = A clam digger
speaker-passer_5 = A porter
speaker-passer_6 = A visitor
