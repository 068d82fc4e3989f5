"""Saves, with one rule: every state that a player was told is saved can still be reached.

A slot is a folder:

    snapshot.json             the latest whole state, and its place in the journal
    previous.json             the good snapshot before that
    journal-0001.jsonl, ...   every command, in one segment for each sitting
    mornings/                 a snapshot of each morning, and of each time the game said "saved"
    thumbnail.png, lock

Each sitting has a random name, which its segment and its snapshots carry, with the names of the
sittings before it. So however files are copied and mixed, `lines` can tell which belong together.
Nothing in them names a path.
"""
