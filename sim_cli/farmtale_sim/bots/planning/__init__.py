"""The optimizer's planner: it turns the jobs' options into a plan, and that into today's agenda.

`programme` knows only options and resources. The rest also knows about trade, tools and crops,
since the plan must be bent for those. None of it names an item or a place.
"""
