"""The editable sources of the classic pack's sprite sheets. See docs/modders/art.md."""
