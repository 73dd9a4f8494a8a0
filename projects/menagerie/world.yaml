# All four stock bodies, each as a species whose members differ by their genes.
populace: 1
name: Menagerie
seed: 5
ground: {size: [40, 40], colour: "#b4c878", paved: false}
entry: {position: [0, 0, -9], heading: 0}
props:
  - {id: tank, shape: water, position: [4.5, 0, -1], heading: 30, size: [4, 1.8, 2]}
  - {id: lodge, shape: house, position: [-7, 0, 14], heading: 160, plan: [6, 7], storeys: 1}
  - {id: oak, shape: tree, position: [-9, 0, 4], scale: 1.3}
  - {id: ash, shape: tree, position: [3, 0, 12]}
  - {id: elm, shape: tree, position: [12, 0, 8], scale: 1.2}
  - {id: seat, shape: bench, position: [-7, 0, 1], heading: 140}
emitters:
  - {id: nest, position: [-9, 4, 4], noise: birdsong, loudness: 0.3, lasts: 2, pause: 6}
species:
  - id: keepers
    routine: {pace: 0.7, range: 6, pause: 4}
    flock: {calm: 0}
  - id: dogs
    body: {height: {min: 0.55, max: 0.85}}
    motion: {max_speed: 2.4, max_acceleration: 4}
    feelings:
      - {toward: avatars, value: like}
    routine: {pace: 0.5, range: 6}
    looks: {form: quadruped}
    genes: {hair: {min: 0, max: 0.74}}
    social: {magnetism: 0.35, attention_span: 8}
    flock: {calm: 0}
  - id: goats
    body: {radius: 0.45, height: {min: 1, max: 1.2}}
    routine: {pace: 0.5, range: 5, pause: 5}
    looks: {form: quadruped}
    genes: {legs: {min: 0.6, max: 1}, arms: 0, hair: 1}
  - id: hens
    body: {radius: 0.18, height: {min: 0.38, max: 0.48}}
    motion: {max_speed: 1.6, max_acceleration: 5}
    vision: {distance: 2, half_angle: 140}
    feelings:
      - {toward: dogs, value: hate}
    routine: {pace: 0.3, range: 3}
    looks: {form: bird}
    genes: {build: {min: 0.6, max: 1}, hair: 1, top_colour: {min: 0.63, max: 1}}
  - id: finches
    body: {travel: fly, radius: 0.16, lowest: 2.2, highest: 4.5}
    motion: {max_speed: {min: 2.6, max: 3}, max_acceleration: 6}
    vision: {distance: 6, half_angle: 130}
    routine: {range: 8}
    flock: {calm: 0.6}
  - id: fish
    body: {travel: swim, radius: {min: 0.12, max: 0.18}, lowest: 0.2, highest: 1.4}
    motion: {max_speed: {min: 0.35, max: 0.55}, tolerance: 0.3}
    vision: {distance: 1.5, half_angle: 140}
    routine: {range: 2}
    flock: {calm: 0.2}
populations:
  - id: staff
    species: keepers
    position: [0, 0, 4]
    size: [10, 6]
    count: 4
  - id: pack
    species: dogs
    position: [0, 0, -1]
    size: [4, 5]
    count: 4
  - id: herd
    species: goats
    position: [-4, 0, 5]
    size: [6, 6]
    count: 4
  - id: brood
    species: hens
    position: [-3, 0, -3]
    size: [3, 3]
    count: 7
  - id: charm
    species: finches
    position: [0, 0, 3]
    size: [8, 8]
    count: 14
  - id: shoal
    species: fish
    position: [4.5, 0, -1]
    shape: ellipse
    size: [1.9, 1.9]
    count: 10
