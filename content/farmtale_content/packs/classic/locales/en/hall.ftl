level-hall = Wuning's Hall
look-hall-bookcase = Wuning says there is a system. I think the system is gravity.
look-hall-dresser = The good plates, for important guests. Nobody has been important enough yet.
look-hall-fireplace = That kettle has been about to boil for as long as I can remember.
look-hall-cat = Not our cat. He has been not our cat for six years.
look-hall-supper = Two bowls. Mine is always the fuller one, and she always denies it.
look-hall-chair = Her reading chair. She only ever rests her eyes in it. Loudly.
look-hall-umbrellas = One leaks and the other won't open. Together they make a fine umbrella.
