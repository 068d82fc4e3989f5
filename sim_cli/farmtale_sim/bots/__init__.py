"""Players that are programs. They send the commands a person would, and pay for them alike.

A bot is a generator of commands: see `bot.py`. Start with `errands.py` (walk, talk, sleep) and
`survey.py` (what is where), on which every farming bot is built. `loading.py` finds a bot by name.

    diligent   farms by habit                         simple/
    casual     the same, then tries everything else   casual.py, simple/, pastimes/, jobs/, work/
    optimizer  plans for the most gold                optimizer.py, planning/, jobs/, work/
    random     sends any command, for the fuzzer      random_player.py

`story_bot.py` plays the prologue for the first three, by trying its ideas on forks of the game.

The optimizer gets from the pack's rules to its commands in these steps:

    Conversion  what a piece of work takes and gives; each system of the core lists its own
    Entry       the conversions that come to the same thing             work/menu.py
    Option      a way to use one in the days ahead, offered by a `Job`  work/outlook.py
    Plan        how often to begin each option on each day              planning/programme.py
                in a small pack, with whole machines and seeds          planning/whole_numbers.py
    WorkOrder   today's share of one option; all make the `Agenda`      planning/planner.py
    Job.do      carries out the orders of its kind, round after round   jobs/rounds.py
    Farmhand    walks, eats and sends each command                      work/farmhand.py

A field is worked in `jobs/daily_round.py`, or in `jobs/by_the_minute/` if its crops grow that way.

`casual` joins at `WorkOrder`: `pastimes/` writes its orders from whims, and the same jobs do them.

The named numbers in these modules are a bot's habits and estimates, and never rules of the game.
They were fitted by trial on `island`, `seasons` and the generated packs of the lab's tests.
"""
