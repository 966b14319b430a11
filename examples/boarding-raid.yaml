# A freighter runs for the top of the map, and its escort is three turns behind. The raider wins by
# taking it whole, or else has to beat both ships. So aim at row 11, which holds the engines, then
# drop the bow shield within 5 hexes and send the marines. Raise it again before the escort comes.
title: The Magpie takes the Dray
seed: dray-1
rules:
  - impulse
  - energy
  - hard-hits
  - selective-targetting
  - boarding
  - victory:
      turns: 8
      goals: { blue: [capture: dray], red: [escape: dray] }

ships:
  - id: magpie
    side: blue
    at: '2054'
    speed: 12
    shields: [22, 18, 14, 14, 14, 18]
    boardingParties: 12
    systems:
      bridge: 2
      forward-hull: 6
      aft-hull: 6
      left-warp: 11
      right-warp: 11
      impulse: 2
      apr: 2
      battery: 3
      transporter: 5
      excess-damage: 5
    weapons:
      - { id: port, type: phaser-1, arcs: [FA, L] }
      - { id: chin, type: phaser-1, arcs: [FA] }
      - { id: starboard, type: phaser-1, arcs: [FA, R] }
      - { id: beak, type: disruptor, arcs: [FA] }
      - { id: claw, type: disruptor, arcs: [FA] }
  - id: dray
    side: red
    at: '2048'
    sizeClass: 4
    speed: 10
    moveCost: 1/2
    shields: [10, 8, 8, 8, 8, 8]
    boardingParties: 3
    systems:
      bridge: 1
      forward-hull: 6
      aft-hull: 4
      cargo: 20
      left-warp: 4
      right-warp: 4
      impulse: 1
      apr: 3
      battery: 1
      excess-damage: 4
    weapons:
      - { id: swivel, type: phaser-3 }
  - id: beadle
    side: red
    arrives: 4
    at: '2060'
    sizeClass: 4
    speed: 16
    moveCost: 1/2
    shields: [16, 12, 10, 10, 10, 12]
    boardingParties: 4
    systems:
      bridge: 1
      forward-hull: 4
      aft-hull: 4
      left-warp: 7
      right-warp: 7
      impulse: 2
      battery: 2
      transporter: 2
      excess-damage: 3
    weapons:
      - { id: staff, type: phaser-1, arcs: [FA] }
      - { id: rod, type: phaser-2 }
      - { id: tube, type: photon, arcs: [FA] }

orders:
  # Turn 1. The 2 ECCM pay for aiming, and 1 point works all five transporters.
  - allocate: { ship: magpie, speed: 14, eccm: 2, transporter: 1 }
    side: blue
  - advance: { impulses: 19 }
  # The disruptors wear down the aft shield, and the phasers go along row 11.
  - fire: { ship: magpie, target: dray, weapons: [beak, claw] }
    side: blue
  - fire: { ship: magpie, target: dray, weapons: [port, chin, starboard], aim: 11 }
    side: blue
  - advance: {}
    rolls: { hit: [2, 3, 2, 3, 3] }
  # The Dray's shield is down, and the Magpie's own must be too.
  - drop-shield: { ship: magpie, shield: 1 }
    side: blue
  - board: { ship: magpie, target: dray, parties: 5 }
    side: blue
  - advance: { impulses: 12 }
    rolls: { boarding: [3, 5] }

  # Turn 2. The Dray has no engines. A raid on its bridge would leave no control room to pay for.
  - allocate: { ship: magpie, speed: 0, transporter: 1 }
    side: blue
  - advance
  - raid: { ship: magpie, target: dray, system: bridge }
    rolls: { raid: [4] }
  - board: { ship: magpie, target: dray, parties: 4 }
    side: blue
  - advance: { impulses: 8 }
  - raise-shield: { ship: magpie, shield: 1 }
    side: blue
  - advance: { impulses: 23 }
    rolls: { boarding: [4, 2] }
