level-corridor = Corridor
look-corridor-sea = The sea. Wuning dusts this one far more often than the others.
look-corridor-portrait = Even in paint, she knows I haven't wiped my boots.
look-corridor-vase = Fresh flowers. She says they just turn up.
look-corridor-clock = Seven minutes slow. We all find it easier to be seven minutes late.
look-corridor-laundry = Eleven socks. It's always an odd number.
