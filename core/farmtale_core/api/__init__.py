"""What the client and the CLI may use of the kernel and the engine, to read and never to change.

Besides these modules they may import `farmtale_core` itself, `commands`, `storage`, and each
system's `__init__` and `events`. Everything else is free to change without touching them.
"""
