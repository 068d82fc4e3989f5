"""The story: one interpreter for chains, dialogues and cutscenes, driven by the rules' events."""
