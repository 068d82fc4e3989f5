"""The mutable state: whole numbers, ids and flags, holding only what differs from the pack.

A field's default never changes, because snapshots and digests leave defaults out.
"""
