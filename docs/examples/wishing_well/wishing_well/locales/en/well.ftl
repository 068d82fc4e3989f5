item-wishing_well = Wishing well
    .description = Takes gold, and takes its time.
do-wish = Make a wish
refused-still_wishing = The well is still thinking about the last one.
