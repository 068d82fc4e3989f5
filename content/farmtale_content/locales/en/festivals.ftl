refused-no_festival = It isn't open just now.
refused-nothing_to_show = Bring something that you grew. You get it back.
refused-not_a_choice = Wait for your turn.
