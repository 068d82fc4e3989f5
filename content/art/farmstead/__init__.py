"""What is built on the farm: machines, yard things, buildings, and the rooms inside them."""
