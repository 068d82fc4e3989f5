"""The mailbox, and letters read again."""
