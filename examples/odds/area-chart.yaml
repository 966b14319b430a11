title: The area chart
seed: drover-1
rules: [impulse, hard-hits, selective-targetting, area-chart]
ships:
  - from: ships.yaml#maul
  - from: ships.yaml#drover
orders:
  # Both charts have the bridge in row 2 and auxiliary control in row 12.
  - ew: { ship: maul, eccm: 4 }
  - fire: { ship: maul, target: drover, weapons: [photon-1, photon-2], aim: 2 }
  - fire: { ship: maul, target: drover, weapons: [photon-3, photon-4], aim: 12 }
  - advance: { impulses: 32 }
  - ew: { ship: maul, eccm: 4 }
  - fire: { ship: maul, target: drover, weapons: [photon-1, photon-2], aim: 2 }
  - fire: { ship: maul, target: drover, weapons: [photon-3, photon-4], aim: 12 }
  - advance
