item-fence = Fence
    .description = Joins hands with the fences beside it.
item-chest = Chest
    .description = Holds what your bag will not.
item-bed_1 = Quilted Bed
    .description = Sleep here until morning, wherever here is.
item-bed_2 = Guest Bed
    .description = Just as soft, and a little better behaved.
