"""Plays scenarios on the real client libraries and records what they do. It shares no code with the simulator."""
