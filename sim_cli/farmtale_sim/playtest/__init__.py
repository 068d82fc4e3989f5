"""What real players did, from their logs and saves, beside what the bots do."""
