title: Only blue can aim
seed: balance-1
rules:
  - impulse
  - hard-hits
  - selective-targetting: { tacticalIntelligence: true }
  - victory: { goals: { blue: [disable: bay], red: [disable: oak] } }
ships:
  - { id: oak, side: blue, from: ships.yaml#frigate, at: '0502', facing: D }
  - { id: bay, side: red, from: ships.yaml#frigate, at: '0505', facing: A }
orders:
  - intel: { ship: oak, target: bay, level: F }
