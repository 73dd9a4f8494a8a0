# Sixty metres of paving, and nothing on it.
populace: 1
name: Empty ground
