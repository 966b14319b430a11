# Two cruisers at speed 24, four hexes apart. In three turns the Marten would be off the map.
# The Harrier cannot gain on it and pay for its guns too, so it shoots at the engines.
title: The Harrier runs down the Marten
seed: chase-1
rules:
  - impulse
  - energy
  - hard-hits
  - selective-targetting
  - victory: { goals: { red: [escape: marten] } }

ships:
  - id: harrier
    side: blue
    at: '2074'
    speed: 24
    shields: [24, 20, 16, 16, 16, 20]
    systems:
      bridge: 2
      forward-hull: 8
      aft-hull: 6
      left-warp: 15
      right-warp: 15
      impulse: 3
      apr: 1
      battery: 3
      excess-damage: 5
    weapons:
      - { id: port, type: phaser-1, arcs: [FA, L] }
      - { id: chin, type: phaser-1, arcs: [FA] }
      - { id: starboard, type: phaser-1, arcs: [FA, R] }
      - { id: talon, type: disruptor, arcs: [FA] }
      - { id: spur, type: disruptor, arcs: [FA] }
  - id: marten
    side: red
    at: '2070'
    speed: 24
    shields: [22, 18, 12, 6, 12, 18]
    systems:
      bridge: 2
      forward-hull: 10
      aft-hull: 8
      left-warp: 12
      right-warp: 12
      impulse: 2
      apr: 2
      battery: 2
      cargo: 8
      excess-damage: 5
    weapons:
      - { id: fang, type: phaser-1, arcs: [FA] }
      - { id: tube, type: photon, arcs: [FA] }

orders:
  # Turn 1. The Marten's 28 go to upkeep and speed, and its batteries to the aft shield.
  - allocate: { ship: marten, speed: 24, reinforce: { 4: 2 } }
    side: red
  # The 2 ECCM pay for aiming. The disruptors are armed by default.
  - allocate: { ship: harrier, speed: 24, eccm: 2 }
    side: blue
  - advance: { impulses: 3 }
  # The disruptors bring the shield down, and the phasers go along row 4 to the right warp engine.
  - fire: { ship: harrier, target: marten, weapons: [talon, spur] }
    side: blue
  - fire: { ship: harrier, target: marten, weapons: [port, chin, starboard], aim: 4 }
    side: blue
  - advance: { impulses: 29 }
    rolls: { hit: [2, 4, 3, 4, 5] }

  # Turn 2. With no order the Marten keeps what speed it can pay for, which is 13.
  - speed: { ship: harrier, to: 15 }
    side: blue
  - advance: { impulses: 32 }

  # Turn 3. At the Marten's speed, the Harrier has power to spare for overloads.
  - allocate: { ship: harrier, speed: 13, eccm: 2, arm: { talon: overload, spur: overload } }
    side: blue
  - fire: { ship: harrier, target: marten, weapons: [talon, spur], mode: overload, aim: 9 }
    side: blue
  - advance: {}
    rolls: { hit: [3, 6] }
  - surrender: { ship: marten, to: blue }
    side: red
