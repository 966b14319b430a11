# Three invented cruisers for `impulse`. A scenario gives each a side, a hex and a facing:
#
#   - { from: ships/cruisers.yaml#lodestar, side: blue, at: '0620', facing: B }
#
# They have only the fields of `impulse`, so they play with any optional modules or none, on those
# modules' defaults. Write any other field beside `from`, or take them from cruisers-full.yaml.

ships:
  # Photons. It is the stoutest, and waits two turns for one crushing volley.
  - id: lodestar
    shields: [29, 25, 21, 19, 21, 25]
    systems:
      bridge: 2
      emergency-bridge: 1
      auxiliary-control: 1
      forward-hull: 10
      aft-hull: 7
      left-warp: 16
      right-warp: 16
      impulse: 3
      apr: 3
      battery: 4
      lab: 5
      probe: 1
      tractor: 3
      transporter: 3
      shuttle: 3
      excess-damage: 6
    weapons:
      - { id: photon, type: photon, arcs: FA, count: 4 }
      - { id: bow, type: phaser-1, arcs: FX, count: 2 }
      - { id: port, type: phaser-1, arcs: LS, count: 2 }
      - { id: starboard, type: phaser-1, arcs: RS, count: 2 }
      - { id: stern, type: phaser-3, arcs: RX, count: 2 }

  # Disruptors and drones. It fires in every turn and turns well, but is thin astern.
  - id: jackdaw
    shields: [30, 23, 18, 15, 18, 23]
    systems:
      bridge: 2
      emergency-bridge: 1
      auxiliary-control: 1
      forward-hull: 6
      aft-hull: 9
      left-warp: 11
      center-warp: 9
      right-warp: 11
      impulse: 4
      apr: 4
      battery: 4
      lab: 3
      probe: 1
      tractor: 2
      transporter: 5
      shuttle: 2
      excess-damage: 5
    weapons:
      - { id: disruptor, type: disruptor, arcs: FA, count: 4 }
      - { id: rack, type: drone-rack, count: 2 }
      - { id: bow, type: phaser-1, arcs: FH, count: 2 }
      - { id: port, type: phaser-2, arcs: LS, count: 2 }
      - { id: starboard, type: phaser-2, arcs: RS, count: 2 }

  # Plasma. It launches, and then keeps away for the three turns that its tubes take to arm.
  - id: salamander
    shields: [27, 24, 22, 22, 22, 24]
    systems:
      bridge: 2
      emergency-bridge: 1
      auxiliary-control: 1
      center-hull: 14
      left-warp: 15
      right-warp: 15
      impulse: 4
      apr: 2
      battery: 5
      lab: 3
      probe: 1
      tractor: 3
      transporter: 4
      shuttle: 4
      excess-damage: 6
    weapons:
      - { id: bow-tube, type: plasma, arcs: FA }
      - { id: port-tube, type: plasma, arcs: LP }
      - { id: starboard-tube, type: plasma, arcs: RP }
      - { id: bow, type: phaser-1, arcs: FH, count: 3 }
      - { id: port, type: phaser-1, arcs: LS }
      - { id: starboard, type: phaser-1, arcs: RS }
      - { id: guard, type: phaser-3, count: 4 }
