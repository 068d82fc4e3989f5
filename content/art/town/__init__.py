"""The buildings and street furniture of Silver Mist and the Old Post Road."""
