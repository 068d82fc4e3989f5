speaker-alf = Alf
exhausted-1 = Phew... I've nothing left in me.
exhausted-2 = I'd better eat something, or go to bed.
