"""Crops that grow by the minute, of which one plot can bear many in a day.

`options` tells the plan what they take and give. In the field, `mix` says what to sow next,
`rations` what there is energy for, and `stops` does the work.
"""
