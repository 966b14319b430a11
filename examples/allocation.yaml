# Fire was rolled at the table, and only the allocation is wanted: one ship, one order.
# Leave out the seed for fresh dice, or give your own with `rolls: { chart: [7, 4, …] }`.
title: A volley on Halcyon's bow
seed: halcyon-3
rules: [impulse]

ships:
  - id: halcyon
    side: blue
    at: '0101'
    shields: [9, 18, 14, 14, 14, 18]
    systems:
      bridge: 2
      auxiliary-control: 1
      forward-hull: [3, 3]
      aft-hull: 5
      left-warp: 11
      right-warp: 11
      impulse: 3
      apr: 2
      battery: 3
      lab: 3
      transporter: 2
      tractor: 1
      shuttle: 2
      excess-damage: 5
    weapons:
      - { id: bow-port, type: phaser-1, arcs: [FA, L] }
      - { id: bow-starboard, type: phaser-1, arcs: [FA, R] }
      - { id: chin, type: phaser-3, arcs: [FH] }
      - { id: stern, type: phaser-2, arcs: [RA] }
      - { id: tube, type: photon, arcs: [FA] }

orders:
  - damage: { ship: halcyon, amount: 23, shield: 1 }
