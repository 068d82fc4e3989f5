"""The speaking people, drawn large: portraits and figures for the stage."""
