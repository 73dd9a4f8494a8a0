populace: 1
agents:
  - &first  # A template.
    id: a
    position: [&x 1, 0, *x]
    motion: &brisk
      max_speed: {min: *x, max: &top 2}  # Any.
    feelings: &feelings
      # Fond.
      - &fond {toward: avatars, value: like}
      - {<<: *fond, toward: b}  # Of b too.
    forces: &forces |
      mass=60
      charge=1
  - {<<: *first, id: b, position: [3, 0, *top]}
species:
  - id: s
    <<: [&tall {body: {radius: 0.3}}, &quick {motion: *brisk}]
    feelings: *feelings
    forces: *forces
  - {id: t, <<: *tall, feelings: [*fond]}
