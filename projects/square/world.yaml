# Press Play and walk straight on: every feeling and every role is within a minute of the gate.
populace: 1
name: The square
seed: 7
ground: {size: [66, 66]}
entry: {position: [0, 0, -21], heading: 0}
walls:
  - {id: gate-west, from: [25, -25], to: [3.6, -25], height: 1.2, thickness: 0.4}
  - {id: gate-east, from: [-3.6, -25], to: [-25, -25], height: 1.2, thickness: 0.4}
  - {id: alley-north, from: [-16, -10.5], to: [-22, -10.5]}
  - {id: alley-end, from: [-22, -10.5], to: [-22, -11.7]}
  - {id: alley-south, from: [-22, -11.7], to: [-16, -11.7]}
props:
  - {id: gate, shape: gate, position: [0, 0, -25]}
  - {id: fountain, shape: fountain, position: [0, 0, 3]}
  - {id: clock-tower, shape: tower, position: [-6.3, 0, 27], heading: 180, colour: "#f8ebd0", roof_colour: "#3f8580"}
  - {id: town-hall, shape: house, position: [2, 0, 28.5], heading: 180, plan: [12, 7], storeys: 3, colour: "#f8ebd0"}
  - {id: bakery, shape: house, position: [-12, 0, 28.5], heading: 180, plan: [7, 7], storeys: 2, colour: "#f2cd8c"}
  - {id: saddlery, shape: house, position: [-20, 0, 28.5], heading: 180, plan: [9, 7], storeys: 2, colour: "#c9d8dc"}
  - {id: inn, shape: house, position: [11.5, 0, 28.5], heading: 180, plan: [7, 7], storeys: 3, colour: "#eeb096"}
  - {id: printers, shape: house, position: [19.8, 0, 28.5], heading: 180, plan: [9.4, 7], storeys: 2, colour: "#d9e0bc"}
  - {id: weavers, shape: house, position: [-28.5, 0, 21], heading: 90, plan: [7, 7], storeys: 3}
  - {id: cooperage, shape: house, position: [-28.5, 0, 11.6], heading: 90, plan: [11, 7], storeys: 2}
  - {id: potters, shape: house, position: [-28.5, 0, 2.45], heading: 90, plan: [6.5, 7], storeys: 3}
  - {id: chandlery, shape: house, position: [-28.5, 0, -7.2], heading: 90, plan: [12, 7], storeys: 2}
  - {id: tannery, shape: house, position: [-28.5, 0, -17.1], heading: 90, plan: [7, 7], storeys: 1}
  - {id: apothecary, shape: house, position: [28.5, 0, 19], heading: 270, plan: [11, 7], storeys: 2}
  - {id: school, shape: house, position: [28.5, 0, 9.6], heading: 270, plan: [7, 7], storeys: 3}
  - {id: grocers, shape: house, position: [28.5, 0, -0.3], heading: 270, plan: [12, 7], storeys: 2}
  - {id: smithy, shape: house, position: [28.5, 0, -9.95], heading: 270, plan: [6.5, 7], storeys: 3}
  - {id: stables, shape: house, position: [28.5, 0, -17.1], heading: 270, plan: [7, 7], storeys: 1}
  - {id: tree-1, shape: tree, position: [-20, 0, 20], scale: 1.2}
  - {id: tree-2, shape: tree, position: [20, 0, 20], scale: 1.1}
  - {id: tree-3, shape: tree, position: [-11, 0, -9]}
  - {id: tree-4, shape: tree, position: [11, 0, -21], scale: 1.1}
  - {id: tree-5, shape: tree, position: [-11, 0, 13]}
  - {id: tree-6, shape: tree, position: [10, 0, 13]}
  - {id: tree-7, shape: tree, position: [-14, 0, -20], scale: 1.2}
  - {id: tree-8, shape: tree, position: [-29, 0, -27], scale: 1.4}
  - {id: tree-9, shape: tree, position: [29, 0, -27], scale: 1.3}
  - {id: stall-1, shape: stall, position: [11, 0, -5], heading: 240, colour: "#d5533f"}
  - {id: stall-2, shape: stall, position: [15, 0, 1], heading: 270, colour: "#eeb23c"}
  - {id: stall-3, shape: stall, position: [17, 0, 8], heading: 270, colour: "#3f9590"}
  - {id: stall-4, shape: stall, position: [-12, 0, -2], heading: 110, colour: "#5f8fc4"}
  - {id: stall-5, shape: stall, position: [-17, 0, 12], heading: 100, colour: "#d5533f"}
  - {id: bench-1, shape: bench, position: [-9.4, 0, -10], heading: 120}
  - {id: bench-2, shape: bench, position: [6.8, 0, 5], heading: 250}
  - {id: bench-3, shape: bench, position: [-6.8, 0, 5], heading: 110}
  - {id: bench-4, shape: bench, position: [8.5, 0, -22.5]}
  - {id: lamp-1, shape: lamp, position: [-7, 0, -16]}
  - {id: lamp-2, shape: lamp, position: [7, 0, -16]}
  - {id: lamp-3, shape: lamp, position: [-8, 0, 18]}
  - {id: lamp-4, shape: lamp, position: [8, 0, 18]}
emitters:
  - {id: bell, position: [-6.3, 3, 24], loudness: 3, lasts: 2, pause: 25}
  - {id: splashing, position: [0, 1, 3], noise: water, loudness: 0.14}
cameras:
  - id: crane
    keys:
      - {time: 0, position: [-14, 11, -19], target: [0, 1, 0]}
      - {time: 5, position: [-3, 5, -17], target: [0, 1, 0]}
      - {time: 10, position: [8, 2.5, -10], target: [0, 1.2, 0], lens: 35}
species:
  - id: townsfolk
    body: {height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.1, max: 1.6}}
    routine: {pace: {min: 0.55, max: 0.85}, range: 14, pause: 5}
    activities:
      - {do: rest, chance: 0.06}
      - {do: chat, chance: 0.15}
    social: {adapts: true}  # Barge into one a few times, and it will avoid you.
    flock: {calm: 0}
  - id: children
    body: {radius: 0.22, height: {min: 1.1, max: 1.3}}
    motion: {max_speed: {min: 1.6, max: 2}, max_acceleration: 4}
    feelings:
      - {toward: avatars, value: like}
    routine: {range: 9, pause: 1}
    looks: {mood: happy}
    genes: {legs: {min: 0, max: 0.3}, head: 1, eyes: {min: 0.6, max: 1}, nose: 0.2, hair: {min: 0.34, max: 1}, hair_colour: {min: 0, max: 0.85}}
    social: {magnetism: 0.65, attention_span: 8}
    flock: {calm: 0.6}
  - id: dogs
    body: {radius: 0.28, height: {min: 0.55, max: 0.75}}
    motion: {max_speed: {min: 1.8, max: 2.4}, max_acceleration: 4}
    feelings:
      - {toward: avatars, value: like}
    routine: {pace: 0.5, range: 10}
    looks: {form: quadruped}
    genes: {hair: {min: 0, max: 0.49}}
    social: {attention_span: 6}
    flock: {calm: 0}
  - id: pigeons
    body: {travel: fly, radius: 0.16, lowest: 3.5, highest: 8}
    motion: {max_speed: {min: 4, max: 4.6}, max_acceleration: 7, max_turn_speed: 200}
    vision: {distance: 9, half_angle: 130}
    feelings:
      - {toward: avatars, value: dislike}
    routine: {range: 16}
    genes: {hair: 0, top_colour: {min: 0, max: 0.37}}
    flock: {calm: 0.75}
  - id: goldfish
    body: {travel: swim, radius: 0.13, lowest: 0.1, highest: 0.18}
    motion: {max_speed: {min: 0.5, max: 0.7}, tolerance: 0.3}
    vision: {distance: 3, half_angle: 140}
    routine: {range: 3}
    genes: {top_colour: {min: 0, max: 0.5}}
    flock: {calm: 0.5}
activities:
  - id: rest
    kind: sit
    position: [0, 0, -2]
    size: [22, 18]
    seconds: {min: 30, max: 70}
  - id: chat
    kind: talk
    position: [0, 0, 17]
    size: [14, 8]
    seconds: {min: 25, max: 60}
populations:
  - id: market
    species: townsfolk
    position: [0, 0, 9]
    size: [46, 29]
    count: 120
    in_groups: 0.4
  - id: latecomers
    species: townsfolk
    position: [-1, 0, -9]
    size: [20, 8]
    count: 12
  - id: school-outing
    species: children
    position: [-15, 0, 4]
    shape: ellipse
    size: [7, 7]
    count: 12
  - id: strays
    species: dogs
    position: [0, 0, -11]
    size: [12, 6]
    count: 3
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
    position: [2.6, 0, -13.5]
    heading: 190
    body: {colour: "#d8435f"}
    motion: {max_speed: 1.8}
    feelings:
      - {toward: avatars, value: love}
    routine: {kind: stand}
    genes: {build: 0.3, eyes: 0.8, brows: 0.3, nose: 0.2, hair: 0.95, clothes: 0.95, skin_colour: 0.2, hair_colour: 0.65}
  # He comes only while you look at him.
  - id: theo
    position: [-4, 0, -12.5]
    heading: 155
    body: {colour: "#e8a33a"}
    feelings:
      - {toward: avatars, value: like}
    routine: {kind: stand}
    genes: {hair: 0.12, clothes: 0.35}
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
    genes: {hair: 0.87, clothes: 0.8}
  # He flees on sight, and dodges if he hears you running after him.
  - id: bram
    position: [-1.5, 0, -8]
    heading: 170
    body: {colour: "#41414d"}
    motion: {max_speed: 3.2, max_acceleration: 5}
    vision: {distance: 9}
    hearing: {radius: 12}
    feelings:
      - {toward: avatars, value: hate}
    routine: {kind: stand}
    genes: {build: 0.9, hair: 0.2, clothes: 0.65}
  # Import a BVH file, and choose it as her clip.
  - id: dancer
    position: [1, 0, -10]
    heading: 180
    body: {colour: "#f4efe6"}
    routine: {kind: perform}
    genes: {build: 0.1, legs: 0.9, hair: 0.62, clothes: 0.95}
  # He has two admirers already, and needs a third.
  - id: busker
    position: [15, 0, -13]
    heading: 270
    body: {colour: "#8e4fa8"}
    routine: {kind: stand}
    role: {kind: crowd_pleaser, min_observers: 3, range: 6, agents_count: true}
    genes: {hair: 0.37, clothes: 0.2}
    animation: {dance: jig}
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
    routine: {kind: route, points: [[14, 0, 8], [8, 0, -3], [-8, 0, -5], [-13, 0, 23]], repeat: true}
    genes: {build: 1, hair: 0.28}
