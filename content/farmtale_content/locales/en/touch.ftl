## On a touch screen, a hint `do-VERB` is a button. `touch-do-VERB` words it otherwise, and
## `touch-how-VERB` is a note in its place.

touch-do-single = One tile
touch-do-by_tens = By tens
touch-do-drop = Drop
touch-how-walk = Tap to walk, or to use
touch-how-run = Tap twice to run
touch-how-site = Tap a spot, then tap it again
touch-how-lift = Tap or drag to move. Hold to read
touch-how-strike = Tap when the float goes under
touch-how-reel = Hold anywhere to reel, let go to ease
touch-how-pull = Hold anywhere to climb
touch-how-sides = Tap the left or the right half of the screen
touch-how-forest_click = Tap an arrow, an action or an item. Hold one to read about it
touch-how-forest_pack = Tap to pack
touch-key-use = tap
touch-key-drop = “Drop”
touch-name = Tap the name to type one, or pick one with the arrows.
touch-help =
    Tap to walk there, and to talk, open, harvest or use what you hold. Tap twice to run.

    Hold the ground to keep walking. Tap the goal to walk toward it.

    Drag over a row or a field to work all of it.

    With a piece in hand, tap to try it there, and tap it again to put it down.

    Hold a finger on something to read about it.
touch-help-activity = Tap what you want to use. Where a tap does more, the foot of the screen says so.
