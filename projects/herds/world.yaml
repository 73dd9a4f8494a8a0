# Nobody here is told to follow or to stampede. A few have feelings, and the rest flock with them.
populace: 1
name: Herds
seed: 3
ground: {size: [100, 100], colour: "#b4c878", paved: false}
entry: {position: [0, 0, -22], heading: 0}
props:
  - {id: tree-1, shape: tree, position: [-30, 0, 25], scale: 1.3}
  - {id: tree-2, shape: tree, position: [-22, 0, 32], scale: 1.3}
  - {id: tree-3, shape: tree, position: [28, 0, 30], scale: 1.3}
  - {id: tree-4, shape: tree, position: [35, 0, -12], scale: 1.3}
  - {id: tree-5, shape: tree, position: [-36, 0, -14], scale: 1.3}
  - {id: tree-6, shape: tree, position: [6, 0, 38], scale: 1.3}
  - {id: pond, shape: water, position: [-18, 0, -14], size: [14, 0.6, 12]}
species:
  - id: pilgrims
    body: {colour: "#e8a33a"}
    motion: {max_speed: {min: 1.4, max: 1.7}}
    vision: {distance: 16, half_angle: 100}
    hearing: {radius: 8}
    routine: {pace: 0.6}
    flock: {calm: 0.85, attracted: 0, scared: 0}
  - id: hermits
    body: {colour: "#5b7fb5"}
    motion: {max_speed: {min: 3, max: 3.5}, max_acceleration: 5}
    vision: {distance: 12, half_angle: 100}
    hearing: {radius: 10}
    routine: {pace: 0.25}
    flock: {calm: 0.9, attracted: 0, scared: 0}
  - id: starlings
    body: {travel: fly, radius: 0.15, lowest: 4, highest: 12, colour: "#3a3d4a"}
    motion: {max_speed: {min: 5, max: 5.6}, max_acceleration: 9}
    vision: {distance: 8, half_angle: 140}
    feelings:
      - {toward: hawk, value: hate}
    routine: {range: 28}
    social: {calms_after: 1}
    flock: {calm: 0.8, scared: 0.3}
  - id: carp
    body: {travel: swim, radius: 0.22, lowest: 0.1, highest: 0.15}
    motion: {max_speed: {min: 0.9, max: 1.1}}
    vision: {distance: 4, half_angle: 140}
    hearing: {radius: 2}
    routine: {range: 4}
    flock: {calm: 0.55}
populations:
  # A few love you, and lead the others to you.
  - id: procession
    species: pilgrims
    position: [10, 0, -4]
    shape: ellipse
    size: [10, 10]
    count: 30
    tweaks:
      - member: 1
        feelings:
          - {toward: avatars, value: love}
      - member: 2
        feelings:
          - {toward: avatars, value: love}
      - member: 3
        feelings:
          - {toward: avatars, value: love}
      - member: 4
        feelings:
          - {toward: avatars, value: love}
      - member: 5
        feelings:
          - {toward: avatars, value: love}
      - member: 6
        feelings:
          - {toward: avatars, value: love}
      - member: 7
        feelings:
          - {toward: avatars, value: love}
      - member: 8
        feelings:
          - {toward: avatars, value: love}
  # A few hate you, and stampede the others.
  - id: retreat
    species: hermits
    position: [-10, 0, 4]
    shape: ellipse
    size: [10, 10]
    count: 30
    tweaks:
      - member: 1
        feelings:
          - {toward: avatars, value: hate}
      - member: 2
        feelings:
          - {toward: avatars, value: hate}
      - member: 3
        feelings:
          - {toward: avatars, value: hate}
      - member: 4
        feelings:
          - {toward: avatars, value: hate}
      - member: 5
        feelings:
          - {toward: avatars, value: hate}
      - member: 6
        feelings:
          - {toward: avatars, value: hate}
      - member: 7
        feelings:
          - {toward: avatars, value: hate}
      - member: 8
        feelings:
          - {toward: avatars, value: hate}
  - id: murmuration
    species: starlings
    position: [0, 0, 10]
    shape: ellipse
    size: [20, 20]
    count: 150
  - id: shoal
    species: carp
    position: [-18, 0, -14]
    shape: ellipse
    size: [6, 6]
    count: 24
agents:
  - id: hawk
    position: [20, 10, 20]
    body: {travel: fly, radius: 0.4, lowest: 5, highest: 14, colour: "#8a5a34"}
    motion: {max_speed: 4.8, max_acceleration: 6}
    vision: {distance: 50, half_angle: 150}
    feelings:
      - {toward: starlings, value: love, magnetism: 0.7}
    routine: {range: 25}
    social: {attention_span: 6}
