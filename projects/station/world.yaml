# A station forecourt in the morning. Nobody here has a mind: it is all placed in the scene.
populace: 1
name: The station
seed: 3
ground: {size: [76, 60]}
clock: {start: 8, day_length: 3600}
entry: {position: [0, 0, -25], heading: 0}
props:
  - {id: west-wing, shape: house, position: [-12.5, 0, 25.5], heading: 180, plan: [18, 8], storeys: 2, colour: "#f2cd8c"}
  - {id: east-wing, shape: house, position: [12.5, 0, 25.5], heading: 180, plan: [18, 8], storeys: 2, colour: "#f2cd8c"}
  - {id: portal, shape: gate, position: [0, 0, 22]}
  - {id: clock-tower, shape: tower, position: [-25, 0, 25], heading: 180, colour: "#f8ebd0", roof_colour: "#3f8580"}
  - {id: bookshop, shape: house, position: [33.5, 0, 12], heading: 270, plan: [12, 7], storeys: 3, colour: "#c9d8dc"}
  - {id: hotel, shape: house, position: [-33.5, 0, 13], heading: 90, plan: [12, 7], storeys: 3, colour: "#eeb096"}
  - {id: ticket-stall, shape: stall, position: [-11, 0, 19], heading: 180, colour: "#3f9590"}
  - {id: coffee-stall, shape: stall, position: [12, 0, 19], heading: 180, colour: "#d5533f"}
  - {id: bench-1, shape: bench, position: [17, 0, 13], heading: 180}
  - {id: bench-2, shape: bench, position: [20.5, 0, 13], heading: 180}
  - {id: bench-3, shape: bench, position: [17, 0, 8], heading: 0}
  - {id: bench-4, shape: bench, position: [20.5, 0, 8], heading: 0}
  - {id: stand, shape: grandstand, position: [29, 0, -4], heading: 270, size: [7, 1.2, 3.3]}
  - {id: tree-1, shape: tree, position: [-29, 0, 1], scale: 1.3}
  - {id: tree-2, shape: tree, position: [-19, 0, -8]}
  - {id: tree-3, shape: tree, position: [24, 0, 10.5], scale: 1.1}
  - {id: tree-4, shape: tree, position: [-20, 0, -25], scale: 1.2}
  - {id: tree-5, shape: tree, position: [22, 0, -25], scale: 1.3}
  - {id: lamp-1, shape: lamp, position: [-9, 0, -12]}
  - {id: lamp-2, shape: lamp, position: [9, 0, -12]}
  - {id: lamp-3, shape: lamp, position: [-5.5, 0, 19.5]}
  - {id: lamp-4, shape: lamp, position: [5.5, 0, 19.5]}
areas:
  - id: pavement
    position: [0, 0, -16]
    size: [76, 6]
    cost: 0.8
    colour: "#c9c6be"
  - id: green
    position: [-24, 0, -3]
    size: [13, 12]
    cost: 3
    colour: "#8fb868"
cameras:
  - id: fly
    keys:
      - {time: 0, position: [0, 9, -30], target: [0, 1, 4], lens: 26}
      - {time: 45, position: [12, 4, -13], target: [20, 1, 2], lens: 28}
      - {time: 90, position: [-6, 3.5, -3], target: [-14, 1.4, 12], lens: 28}
species:
  - id: commuters
    body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.3, max: 1.7}}
    activities:
      - {do: tickets, chance: 0.14}
      - {do: coffee, chance: 0.07}
      - {do: rest, chance: 0.1}
      - {do: chat, chance: 0.15}
      - {do: show, chance: 0.15}
      - {do: window, chance: 0.06}
    social: {adapts: true}
  - id: strollers
    body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.3, max: 1.6}}
    routine: {pace: 0.8}
    activities:
      - {do: show, chance: 0.2}
      - {do: ring, chance: 0.25}
  - id: locals
    body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.1, max: 1.5}}
    routine: {pace: 0.7, range: 8, pause: 6}
    activities:
      - {do: chat, every: 25}
      - {do: rest, every: 200}
    social: {adapts: true}  # Barge into one, and her friends will hear of it.
    flock: {calm: 0}
    adaptation: {bump: 0.6}
  - id: audience
    body: {radius: 0.22, height: {min: 1.55, max: 1.88}}
    routine: {kind: stand}
    looks: {mood: happy}
    flock: {calm: 0}
  - id: dogs
    body: {radius: 0.24, height: {min: 0.5, max: 0.7}}
    motion: {max_speed: {min: 1.8, max: 2.4}, max_acceleration: 4}
    routine: {pace: 0.5, range: 12}
    looks: {form: quadruped}
    genes: {hair: {min: 0, max: 0.49}}
    flock: {calm: 0}
  - id: pigeons
    body: {travel: fly, radius: 0.16, lowest: 3, highest: 7}
    motion: {max_speed: {min: 4, max: 4.6}, max_acceleration: 7, max_turn_speed: 200}
    vision: {distance: 4, half_angle: 160}
    feelings:
      - {toward: avatars, value: hate}
      - {toward: dogs, value: hate}
    routine: {range: 5, lands_for: 40, flies_for: 8}
    genes: {hair: 0, top_colour: {min: 0, max: 0.37}}
    flock: {calm: 0.75}
activities:
  - id: tickets
    kind: queue
    position: [-11, 0, 17.3]
    seconds: {min: 6, max: 12}
    counters: 2
    line: [[0, -4], [-5, -4]]
    longest: 12
  - id: coffee
    kind: queue
    position: [12, 0, 17.3]
    seconds: {min: 6, max: 10}
    longest: 6
    opens: 6
    closes: 19
  - id: rest
    kind: sit
    position: [18.7, 0, 10.5]
    size: [7, 7]
    seconds: {min: 30, max: 60}
  - id: chat
    kind: talk
    position: [-19, 0, 9]
    size: [12, 8]
    seconds: {min: 25, max: 50}
  - id: show
    kind: watch
    position: [21, 0, -4]
    size: [10, 10]
    seconds: {min: 20, max: 50}
    performer: busker
  - id: window
    kind: watch
    position: [28.5, 0, 12]
    heading: 90
    size: [8, 2]
    seconds: {min: 8, max: 20}
  - id: ring
    kind: custom
    position: [-24, 0, -3]
    seconds: {min: 20, max: 30}
    plugin: {kind: ring_dance}
sources:
  - id: west
    species: commuters
    position: [-36, 0, -16]
    size: [2, 6]
    rate: 0.35
    to: [platforms]
    in_groups: 0.3
    schedule:
      - {hour: 4, factor: 0.1}
      - {hour: 8, factor: 1}
      - {hour: 12, factor: 0.6}
      - {hour: 17, factor: 1}
      - {hour: 23, factor: 0.1}
    filled: true
  - id: east
    species: commuters
    position: [36, 0, -16]
    size: [2, 6]
    rate: 0.35
    to: [platforms]
    in_groups: 0.3
    filled: true
  - id: train
    species: commuters
    position: [0, 0, 26]
    size: [6, 3]
    rate: 0.6
    to: [town, harbour]
    in_groups: 0.4
    burst_every: 60
    burst_lasts: 15
sinks:
  - {id: platforms, position: [0, 0, 29], size: [6, 1.5]}
  - {id: town, position: [-36, 0, -16], size: [2, 6], weight: 2}
  - {id: harbour, position: [36, 0, -16], size: [2, 6]}
walkways:
  - id: promenade
    species: strollers
    position: [-37, 0, -20.5]
    points: [[0, 0, 0], [74, 0, 0]]
    width: 3
    density: 0.1
    in_groups: 0.85
    groups: {couples: 4, friends: 1, families: 4, dog_walkers: 2, dogs: dogs}
populations:
  - id: regulars
    species: locals
    position: [-18, 0, 8]
    size: [12, 8]
    count: 10
  - id: spectators
    species: audience
    position: [29, 0, -4]
    size: [4, 8]
    count: 20
    formation: seats
  - id: flock
    species: pigeons
    position: [0, 0, -7]
    shape: ellipse
    size: [6, 6]
    count: 22
agents:
  - id: busker
    position: [20, 0, -4]
    heading: 90
    body: {colour: "#8e4fa8"}
    routine: {kind: perform}
    animation: {dance: jig}
  - id: mira
    species: locals
    position: [-14, 0, 3]
    heading: 180
    body: {colour: "#d8435f"}
  - id: stray
    species: dogs
    position: [7, 0, -6]
    routine: {kind: route, points: [[7, 0, -6], [12, 0, -2], [8, 0, 2], [-1, 0, -7], [-7, 0, -3], [-2, 0, 3]], repeat: true, pace: 0.35}
