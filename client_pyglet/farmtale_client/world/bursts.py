"""The bursts of particles that several systems throw."""

from farmtale_client.paint.particles import Burst

BLOW_SECONDS = 0.14
"""From the command to the frame on which the tool lands."""

DUST = Burst("fx.dust", 8)
PUFF = Burst("fx.dust", 1, height=0, spread=2, speed=6, rise=12, gravity=0, seconds=0.35)
CHIPS = Burst("fx.chip", 7, height=8, speed=36, rise=55)
CLIPPINGS = Burst("fx.leaf", 8, height=7, speed=28)
SPARKLES = Burst("fx.sparkle", 4, height=10, spread=7, speed=6, rise=16, gravity=0, seconds=0.7)
LEAVES = Burst("fx.leaf", 6, height=26, spread=13, speed=9, rise=4, gravity=26, seconds=1.1)
