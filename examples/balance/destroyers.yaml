title: A refitted destroyer a side
seed: balance-1
rules: [span, autofire]
ships:
  - { id: ash, side: blue, from: ships.yaml#refitted-destroyer, at: [0, 0] }
  - { id: fir, side: red, from: ships.yaml#refitted-destroyer, at: [0, 14], heading: 180 }
