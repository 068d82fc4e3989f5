level-farm = Seagull Island
look-farm-apples = The one thing Wuning never tended, and the one thing that thrived.
look-farm-lighthouse = Nobody lives here, yet it's lit every night. The gulls are saying nothing.
look-farm-scarecrow = That's Wuning's old shirt. The gulls seem to think he's a perch.
look-farm-barrow = Parked so long that it has grown a better crop than the field.
look-farm-bench = The seat is worn smooth. The hoe, I recall, was as good as new.
look-farm-nest = Two eggs. Somewhere above me, someone has gone very quiet.
look-farm-bottle = “Help. How deep do carrots go? Wuning.” It didn't get far.
