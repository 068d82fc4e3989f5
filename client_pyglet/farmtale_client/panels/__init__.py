"""What opens over the world and takes all input. Time stands still meanwhile."""
