# Press Play: the eight moods stand before you, and forty others behind them.
populace: 1
name: Portraits
seed: 4
ground: {size: [30, 30]}
sky: {sun_heading: 155, sun_height: 35}
entry: {position: [0, 0, -3.6], heading: 0}
species:
  - id: sitters
    body: {radius: 0.25}
    hearing: {radius: 0}
    routine: {kind: stand}
    flock: {calm: 0}
populations:
  - id: passers-by
    position: [0, 0, 9]
    size: [22, 10]
    count: 40
agents:
  - id: neutral
    species: sitters
    position: [1.88, 0, -0.53]
    heading: 211.5
    looks: {mood: neutral}
    genes: {hair: 0.12, clothes: 0.05}
  - id: happy
    species: sitters
    position: [1.38, 0, -0.27]
    heading: 202.5
    looks: {mood: happy}
    genes: {hair: 0.54, clothes: 0.2}
  - id: adoring
    species: sitters
    position: [0.84, 0, -0.1]
    heading: 193.5
    looks: {mood: adoring}
    genes: {hair: 0.71, clothes: 0.95}
  - id: shy
    species: sitters
    position: [0.28, 0, -0.01]
    heading: 184.5
    looks: {mood: shy}
    genes: {hair: 0.87, clothes: 0.8}
  - id: afraid
    species: sitters
    position: [-0.28, 0, -0.01]
    heading: 175.5
    looks: {mood: afraid}
    genes: {hair: 0.04, clothes: 0.5}
  - id: angry
    species: sitters
    position: [-0.84, 0, -0.1]
    heading: 166.5
    looks: {mood: angry}
    genes: {hair: 0.2, clothes: 0.65}
  - id: surprised
    species: sitters
    position: [-1.38, 0, -0.27]
    heading: 157.5
    looks: {mood: surprised}
    genes: {hair: 0.79, clothes: 0.35}
  - id: sad
    species: sitters
    position: [-1.88, 0, -0.53]
    heading: 148.5
    looks: {mood: sad}
    genes: {hair: 0.62, clothes: 0.05}
