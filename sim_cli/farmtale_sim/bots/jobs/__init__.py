"""One `Job` for each kind of work: what it offers a plan, and how its orders are carried out.

`job.py` says what a job is, `table.py` lists them all, and `rounds.py` makes a day of them. The
list is closed: the bots leave alone any work that a system from another package adds.
"""
