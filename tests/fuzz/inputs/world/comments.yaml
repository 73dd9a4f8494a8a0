# A heading.

populace: 1
forces: |
  // # No comment.
  gravity=9
walls:
  - &low {id: a, height: 1}  # Beside an item.
  - <<: *low  # Beside a merge.
    id: b
  # - {id: c}

agents:
  # Above an item.
  - position: [2, 0, 5]
    id: mira
    motion:
      max_speed:
        min: 1.1  # In a range.
        max: 1.6
      # tolerance: 2
    routine:
      kind: route
      points:
        - [8, 0, 5]  # The well.
        # The gate.
        - [8, 0, -5]
    role: {kind: juggler, balls: [1,  # In what no plugin reads.
      '2']}
# The end.
