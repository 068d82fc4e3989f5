"""The editable sources of the classic pack's sprite sheets. See docs/art.md."""
