"""From keys and buttons to actions, and from seconds to ticks. Nothing here needs a window."""
