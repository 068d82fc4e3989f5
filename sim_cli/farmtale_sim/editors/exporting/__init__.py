"""From a level to a picture, or to a `ExportPlan` and from that to either editor's files."""
