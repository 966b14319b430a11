title: A frigate a side
seed: balance-1
rules:
  - impulse
  - movement: { map: [24, 20], walls: true }
  - energy
  - hard-hits
  - selective-targetting
  - victory: { turns: 6, goals: { blue: [disable: bay], red: [disable: oak] } }
ships:
  - { id: oak, side: blue, from: ships.yaml#frigate, at: '1215', facing: A }
  - { id: bay, side: red, from: ships.yaml#frigate, at: '1206', facing: D }
