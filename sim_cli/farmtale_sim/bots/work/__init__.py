"""What every job needs: the lie of the land, the bag and the chests, and a day's orders."""
