level-alf_room = Alf's Room
look-attic-window = The latch gave up years ago. From here you can count every chimney in Silver Mist.
look-attic-desk = “My Plans for the Future.” So far I have underlined the title twice.
look-attic-shelf = Adventure stories. Nobody in them ever has to do the washing-up.
look-attic-trunk = My travelling trunk. It has been as far as the other side of the room.
look-attic-pail = The roof drips long after the rain stops. I can't sleep without it now.
