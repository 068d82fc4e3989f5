"""The optimizer's planner. It knows options and resources, and no job, item or place by name."""
