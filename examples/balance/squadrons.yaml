title: A destroyer and a corvette a side
seed: balance-1
rules: [span, time-on-target]
ships:
  - { id: ash, side: blue, from: ships.yaml#destroyer, at: [-1, 0] }
  - { id: elm, side: blue, from: ships.yaml#corvette, at: [1, 0] }
  - { id: fir, side: red, from: ships.yaml#destroyer, at: [1, 14], heading: 180 }
  - { id: yew, side: red, from: ships.yaml#corvette, at: [-1, 14], heading: 180 }
