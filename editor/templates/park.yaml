# Grass, trees and benches, with a few strollers and their dogs.
populace: 1
name: Park
ground: {size: [70, 70], colour: "#a9c47f", paved: false}
entry: {position: [0, 0, -24], heading: 0}
props:
  - {id: fountain, shape: fountain, position: [0, 0, 6]}
  - {id: oak, shape: tree, position: [-14, 0, 12], scale: 1.4}
  - {id: elm, shape: tree, position: [15, 0, 16], scale: 1.2}
  - {id: lime, shape: tree, position: [19, 0, -8]}
  - {id: ash, shape: tree, position: [-20, 0, -11], scale: 1.1}
  - {id: west-bench, shape: bench, position: [7, 0, 6], heading: 270}
  - {id: east-bench, shape: bench, position: [-7, 0, 6], heading: 90}
species:
  - id: strollers
    body: {radius: {min: 0.2, max: 0.25}, height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1, max: 1.4}}
    flock: {calm: 0}
  - id: dogs
    body: {height: {min: 0.55, max: 0.8}}
    motion: {max_speed: {min: 1.8, max: 2.4}}
    looks: {form: quadruped}
    feelings: [{toward: avatars, value: like}]
    flock: {calm: 0}
populations:
  - {id: walkers, species: strollers, size: [50, 40], count: 18}
  - {id: pack, species: dogs, position: [0, 0, -8], size: [30, 14], count: 4}
