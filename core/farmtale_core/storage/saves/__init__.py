"""Saves that cannot be lost.

A slot is a folder:

    snapshot.json             the latest whole state, and its place in the journal
    previous.json             the good snapshot before that
    journal-0001.jsonl, ...   every command, in segments that each start from a snapshot
    thumbnail.png, lock

Any one of these can be lost, since the state follows from either snapshot, or from the last
segment's header, and the journal after it. Nothing in them names a path.
"""
