# Press Play and walk straight on: every feeling and every role is within a minute of the gate.
populace: 1
name: The square
seed: 7
ground: {size: [66, 66]}
entry: {position: [0, 0, -24], heading: 0}
walls:
  - {id: fountain-rim-1, from: [1.53, 6.7], to: [3.7, 4.53], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-2, from: [3.7, 4.53], to: [3.7, 1.47], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-3, from: [3.7, 1.47], to: [1.53, -0.7], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-4, from: [1.53, -0.7], to: [-1.53, -0.7], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-5, from: [-1.53, -0.7], to: [-3.7, 1.47], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-6, from: [-3.7, 1.47], to: [-3.7, 4.53], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-7, from: [-3.7, 4.53], to: [-1.53, 6.7], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: fountain-rim-8, from: [-1.53, 6.7], to: [1.53, 6.7], height: 0.5, thickness: 0.35, colour: "#bdb3a3"}
  - {id: gate-west, from: [25, -25], to: [3, -25], height: 1.2, thickness: 0.4}
  - {id: gate-east, from: [-3, -25], to: [-25, -25], height: 1.2, thickness: 0.4}
  - {id: alley-north, from: [-16, -10.4], to: [-22, -10.4]}
  - {id: alley-end, from: [-22, -10.4], to: [-22, -11.8]}
  - {id: alley-south, from: [-22, -11.8], to: [-16, -11.8]}
props:
  - {id: town-hall, shape: box, position: [0, 0, 28.5], heading: 180, size: [14, 8.5, 7], colour: "#efe0c2"}
  - {id: town-hall-roof, shape: roof, position: [0, 8.5, 28.5], heading: 180, size: [14.6, 2.6, 8], colour: "#a8503a", solid: false}
  - {id: town-hall-door, shape: box, position: [0, 0, 25], heading: 180, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: town-hall-window-1, shape: box, position: [3.92, 6.2, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: town-hall-window-2, shape: box, position: [-3.92, 6.2, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: bakery, shape: box, position: [-13, 0, 28.5], heading: 180, size: [10, 6, 7], colour: "#e3b778"}
  - {id: bakery-roof, shape: roof, position: [-13, 6, 28.5], heading: 180, size: [10.6, 2.6, 8], colour: "#8c4a38", solid: false}
  - {id: bakery-door, shape: box, position: [-13, 0, 25], heading: 180, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: bakery-window-1, shape: box, position: [-10.2, 3.7, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: bakery-window-2, shape: box, position: [-15.8, 3.7, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: inn, shape: box, position: [13, 0, 28.5], heading: 180, size: [10, 6.5, 7], colour: "#d99a80"}
  - {id: inn-roof, shape: roof, position: [13, 6.5, 28.5], heading: 180, size: [10.6, 2.6, 8], colour: "#5f6570", solid: false}
  - {id: inn-door, shape: box, position: [13, 0, 25], heading: 180, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: inn-window-1, shape: box, position: [15.8, 4.2, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: inn-window-2, shape: box, position: [10.2, 4.2, 25], heading: 180, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: weavers, shape: box, position: [-28.5, 0, 14], heading: 90, size: [12, 6.5, 7], colour: "#cfd6b8"}
  - {id: weavers-roof, shape: roof, position: [-28.5, 6.5, 14], heading: 90, size: [12.6, 2.6, 8], colour: "#a8503a", solid: false}
  - {id: weavers-door, shape: box, position: [-25, 0, 14], heading: 90, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: weavers-window-1, shape: box, position: [-25, 4.2, 17.36], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: weavers-window-2, shape: box, position: [-25, 4.2, 10.64], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: cooperage, shape: box, position: [-28.5, 0, 1], heading: 90, size: [11, 5.5, 7], colour: "#efe0c2"}
  - {id: cooperage-roof, shape: roof, position: [-28.5, 5.5, 1], heading: 90, size: [11.6, 2.6, 8], colour: "#7a4a3a", solid: false}
  - {id: cooperage-door, shape: box, position: [-25, 0, 1], heading: 90, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: cooperage-window-1, shape: box, position: [-25, 3.2, 4.08], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: cooperage-window-2, shape: box, position: [-25, 3.2, -2.08], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: chandlery, shape: box, position: [-28.5, 0, -13], heading: 90, size: [12, 7, 7], colour: "#d9a86c"}
  - {id: chandlery-roof, shape: roof, position: [-28.5, 7, -13], heading: 90, size: [12.6, 2.6, 8], colour: "#5f6570", solid: false}
  - {id: chandlery-door, shape: box, position: [-25, 0, -13], heading: 90, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: chandlery-window-1, shape: box, position: [-25, 4.7, -9.64], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: chandlery-window-2, shape: box, position: [-25, 4.7, -16.36], heading: 90, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: apothecary, shape: box, position: [28.5, 0, 14], heading: 270, size: [12, 7, 7], colour: "#b9c8cf"}
  - {id: apothecary-roof, shape: roof, position: [28.5, 7, 14], heading: 270, size: [12.6, 2.6, 8], colour: "#a8503a", solid: false}
  - {id: apothecary-door, shape: box, position: [25, 0, 14], heading: 270, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: apothecary-window-1, shape: box, position: [25, 4.7, 10.64], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: apothecary-window-2, shape: box, position: [25, 4.7, 17.36], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: school, shape: box, position: [28.5, 0, 1], heading: 270, size: [11, 6, 7], colour: "#e8c9a0"}
  - {id: school-roof, shape: roof, position: [28.5, 6, 1], heading: 270, size: [11.6, 2.6, 8], colour: "#8c4a38", solid: false}
  - {id: school-door, shape: box, position: [25, 0, 1], heading: 270, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: school-window-1, shape: box, position: [25, 3.7, -2.08], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: school-window-2, shape: box, position: [25, 3.7, 4.08], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: smithy, shape: box, position: [28.5, 0, -13], heading: 270, size: [12, 5.5, 7], colour: "#efe0c2"}
  - {id: smithy-roof, shape: roof, position: [28.5, 5.5, -13], heading: 270, size: [12.6, 2.6, 8], colour: "#a8503a", solid: false}
  - {id: smithy-door, shape: box, position: [25, 0, -13], heading: 270, size: [1.2, 2.2, 0.2], colour: "#5b3d2b", solid: false}
  - {id: smithy-window-1, shape: box, position: [25, 3.2, -16.36], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: smithy-window-2, shape: box, position: [25, 3.2, -9.64], heading: 270, size: [1.3, 1.4, 0.16], colour: "#4b6479", solid: false}
  - {id: tower, shape: box, position: [0, 8.5, 28.5], size: [3.4, 6, 3.4], colour: "#efe0c2", solid: false}
  - {id: spire, shape: cone, position: [0, 14.5, 28.5], size: [5, 4.5, 5], colour: "#4f8a8b", solid: false}
  - {id: fountain-bed, shape: cylinder, position: [0, 0, 3], size: [7.5, 0.2, 7.5], colour: "#4a86a0"}
  - {id: fountain-water, shape: cylinder, position: [0, 0, 3], size: [7.6, 0.33, 7.6], colour: "#5fa8c4", solid: false}
  - {id: fountain-stem, shape: cylinder, position: [0, 0, 3], size: [0.7, 2, 0.7], colour: "#bdb3a3"}
  - {id: fountain-bowl, shape: cylinder, position: [0, 1.9, 3], size: [2.4, 0.3, 2.4], colour: "#bdb3a3", solid: false}
  - {id: fountain-jet, shape: cone, position: [0, 2.2, 3], size: [0.7, 1.4, 0.7], colour: "#b5dcea", solid: false}
  - {id: tree-1, shape: cylinder, position: [-20, 0, 20], size: [0.45, 3.36, 0.45], colour: "#6b4a32"}
  - {id: tree-1-crown, shape: ball, position: [-20, 2.76, 20], size: [4.56, 4.08, 4.56], colour: "#6f9448", solid: false}
  - {id: tree-2, shape: cylinder, position: [20, 0, 20], size: [0.45, 3.08, 0.45], colour: "#6b4a32"}
  - {id: tree-2-crown, shape: ball, position: [20, 2.53, 20], size: [4.18, 3.74, 4.18], colour: "#84a04a", solid: false}
  - {id: tree-3, shape: cylinder, position: [-10, 0, -20], size: [0.45, 2.8, 0.45], colour: "#6b4a32"}
  - {id: tree-3-crown, shape: ball, position: [-10, 2.3, -20], size: [3.8, 3.4, 3.8], colour: "#84a04a", solid: false}
  - {id: tree-4, shape: cylinder, position: [11, 0, -21], size: [0.45, 3.08, 0.45], colour: "#6b4a32"}
  - {id: tree-4-crown, shape: ball, position: [11, 2.53, -21], size: [4.18, 3.74, 4.18], colour: "#6f9448", solid: false}
  - {id: tree-5, shape: cylinder, position: [-9, 0, 12], size: [0.45, 2.8, 0.45], colour: "#6b4a32"}
  - {id: tree-5-crown, shape: ball, position: [-9, 2.3, 12], size: [3.8, 3.4, 3.8], colour: "#6f9448", solid: false}
  - {id: tree-6, shape: cylinder, position: [9, 0, 12], size: [0.45, 2.8, 0.45], colour: "#6b4a32"}
  - {id: tree-6-crown, shape: ball, position: [9, 2.3, 12], size: [3.8, 3.4, 3.8], colour: "#9aa548", solid: false}
  - {id: stall-1, shape: box, position: [18, 0, -4], heading: 270, size: [3.4, 0.95, 1.3], colour: "#9a6a44"}
  - {id: stall-1-awning, shape: roof, position: [18.3, 2.3, -4], heading: 270, size: [4, 0.7, 2.8], colour: "#c8553d", solid: false}
  - {id: stall-1-post-1, shape: box, position: [18.3, 0, -5.6], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
  - {id: stall-1-post-2, shape: box, position: [18.3, 0, -2.4], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
  - {id: stall-2, shape: box, position: [18, 0, 2], heading: 270, size: [3.4, 0.95, 1.3], colour: "#9a6a44"}
  - {id: stall-2-awning, shape: roof, position: [18.3, 2.3, 2], heading: 270, size: [4, 0.7, 2.8], colour: "#e0a03a", solid: false}
  - {id: stall-2-post-1, shape: box, position: [18.3, 0, 0.4], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
  - {id: stall-2-post-2, shape: box, position: [18.3, 0, 3.6], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
  - {id: stall-3, shape: box, position: [18, 0, 8], heading: 270, size: [3.4, 0.95, 1.3], colour: "#9a6a44"}
  - {id: stall-3-awning, shape: roof, position: [18.3, 2.3, 8], heading: 270, size: [4, 0.7, 2.8], colour: "#4f8a8b", solid: false}
  - {id: stall-3-post-1, shape: box, position: [18.3, 0, 6.4], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
  - {id: stall-3-post-2, shape: box, position: [18.3, 0, 9.6], size: [0.1, 2.4, 0.1], colour: "#6b4a32", solid: false}
emitters:
  - {id: bell, position: [0, 0, 22], loudness: 3, lasts: 2, pause: 25}
species:
  - id: townsfolk
    body: {height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.1, max: 1.6}}
    routine: {pace: {min: 0.55, max: 0.85}, range: 14, pause: 5}
    social: {adapts: true}  # Barge into one a few times, and it will avoid you.
    flock: {calm: 0}
  - id: children
    body: {radius: 0.22, height: {min: 1.1, max: 1.3}}
    motion: {max_speed: {min: 1.6, max: 2}, max_acceleration: 4}
    feelings:
      - {toward: avatars, value: like}
    routine: {range: 9, pause: 1}
    social: {magnetism: 0.65, attention_span: 8}
    flock: {calm: 0.6}
  - id: pigeons
    body: {travel: fly, radius: 0.16, lowest: 3.5, highest: 8, colour: "#aeb4c0"}
    motion: {max_speed: {min: 4, max: 4.6}, max_acceleration: 7, max_turn_speed: 200}
    vision: {distance: 9, half_angle: 130}
    feelings:
      - {toward: avatars, value: dislike}
    routine: {range: 16}
    flock: {calm: 0.75}
  - id: goldfish
    body: {travel: swim, radius: 0.13, lowest: 0.2, highest: 0.24, colour: "#f07f2e"}
    motion: {max_speed: {min: 0.5, max: 0.7}, tolerance: 0.3}
    vision: {distance: 3, half_angle: 140}
    routine: {range: 3}
    flock: {calm: 0.5}
populations:
  - id: market
    species: townsfolk
    position: [0, 0, 9]
    size: [46, 29]
    count: 132
  - id: school-outing
    species: children
    position: [-15, 0, 4]
    shape: ellipse
    size: [7, 7]
    count: 12
  - id: flock
    species: pigeons
    position: [0, 0, 3]
    shape: ellipse
    size: [14, 14]
    count: 32
  - id: shoal
    species: goldfish
    position: [0, 0, 3]
    shape: ellipse
    size: [5.5, 5.5]
    count: 10
agents:
  # She comes on sight, and follows whether you look or not.
  - id: mira
    position: [3, 0, -15]
    heading: 190
    body: {colour: "#d8435f"}
    motion: {max_speed: 1.8}
    feelings:
      - {toward: avatars, value: love}
    routine: {kind: stand}
  # He comes only while you look at him.
  - id: theo
    position: [-6, 0, -13]
    heading: 150
    body: {colour: "#e8a33a"}
    feelings:
      - {toward: avatars, value: like}
    routine: {kind: stand}
  # She flees when you look at her.
  - id: nell
    position: [8, 0, -10]
    heading: 215
    body: {colour: "#6d8fc9"}
    motion: {max_speed: 2.6, max_acceleration: 4}
    vision: {distance: 9}
    feelings:
      - {toward: avatars, value: dislike}
    routine: {kind: stand}
  # He flees on sight, and dodges if he hears you running after him.
  - id: bram
    position: [-3, 0, -9]
    heading: 170
    body: {colour: "#41414d"}
    motion: {max_speed: 3.2, max_acceleration: 5}
    vision: {distance: 9}
    hearing: {radius: 12}
    feelings:
      - {toward: avatars, value: hate}
    routine: {kind: stand}
  # Import a BVH file, and choose it as her clip.
  - id: dancer
    position: [1.5, 0, -8]
    heading: 180
    body: {colour: "#f4efe6"}
    routine: {kind: perform}
  # He has two admirers already, and needs a third.
  - id: busker
    position: [15, 0, -13]
    heading: 270
    body: {colour: "#8e4fa8"}
    routine: {kind: stand}
    role: {kind: crowd_pleaser, min_observers: 3, range: 6, agents_count: true}
  - id: admirer-1
    position: [12.6, 0, -11]
    heading: 130
    hearing: {radius: 0}
    routine: {kind: stand}
  - id: admirer-2
    position: [15.5, 0, -16]
    heading: 350
    hearing: {radius: 0}
    routine: {kind: stand}
  # Follow him down the alley, and he has no way out but to dance.
  - id: idler
    position: [-18, 0, -11.1]
    heading: 90
    body: {colour: "#5f9a62"}
    routine: {kind: stand}
    role: {kind: lazy_performer, range: 3}
  - id: living-statue
    position: [-5, 0, -3]
    heading: 165
    body: {colour: "#c9b06a"}
    routine: {kind: stand}
    role: {kind: statue, rest: 8, burst: 2}
  - id: baker
    position: [-13, 0, 23]
    heading: 150
    body: {colour: "#fbf7ee"}
    routine: {kind: route, points: [[16, 0, 8], [16, 0, -4], [-8, 0, -5], [-13, 0, 23]], repeat: true}
