title: Only blue can time a salvo
seed: balance-1
rules: [span, time-on-target]
ships:
  - { id: ash, side: blue, from: ships.yaml#corvette, at: [-1, 0], comms: true }
  - { id: elm, side: blue, from: ships.yaml#corvette, at: [1, 0], comms: true }
  - { id: fir, side: red, from: ships.yaml#corvette, at: [-1, 4], heading: 180 }
  - { id: yew, side: red, from: ships.yaml#corvette, at: [1, 4], heading: 180 }
