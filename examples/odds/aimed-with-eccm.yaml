title: Aimed at row 4, with ECCM
seed: drover-1
rules: [impulse, hard-hits, selective-targetting]
ships:
  - from: ships.yaml#lancet
  - from: ships.yaml#drover
orders:
  - ew: { ship: lancet, eccm: 2 }
  - fire: { ship: lancet, target: drover, weapons: all, aim: 4 }
  - advance
