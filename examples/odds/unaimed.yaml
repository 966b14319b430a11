title: Unaimed
seed: drover-1
rules: [impulse, hard-hits, selective-targetting]
ships:
  - from: ships.yaml#lancet
  - from: ships.yaml#drover
orders:
  - fire: { ship: lancet, target: drover, weapons: all }
  - advance
