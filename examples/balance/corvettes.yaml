title: Two corvettes a side
seed: balance-1
rules: [span]
ships:
  - { id: ash, side: blue, from: ships.yaml#corvette, at: [-1, 0] }
  - { id: elm, side: blue, from: ships.yaml#corvette, at: [1, 0] }
  - { id: fir, side: red, from: ships.yaml#corvette, at: [-1, 4], heading: 180 }
  - { id: yew, side: red, from: ships.yaml#corvette, at: [1, 4], heading: 180 }
