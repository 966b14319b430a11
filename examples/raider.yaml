# A rolled hit would most likely land on row 7, which starts with the cargo that the raider wants.
# So it aims at rows 11 and 3, which start with weapons and engines.
title: Cutpurse stops the Plenty
seed: plenty-1
rules: [impulse, hard-hits, selective-targetting]

ships:
  - id: cutpurse
    side: red
    at: '1418'
    sizeClass: 4
    shields: [14, 12, 10, 10, 10, 12]
    systems: { bridge: 1, center-hull: 4, left-warp: 7, right-warp: 7, cargo: 6, excess-damage: 3 }
    weapons:
      - { id: port, type: phaser-1, arcs: [FA, L] }
      - { id: starboard, type: phaser-1, arcs: [FA, R] }
      - { id: sting, type: disruptor, arcs: [FA] }
      - { id: barb, type: disruptor, arcs: [FA] }
  - id: plenty
    side: blue
    at: '1411'
    sizeClass: 4
    shields: [7, 7, 7, 7, 7, 7]
    systems:
      bridge: 1
      center-hull: 3
      impulse: 2
      left-warp: 3
      right-warp: 3
      cargo: [15, 15]
      excess-damage: 2
    weapons:
      - { id: popgun, type: phaser-3 }

orders:
  # The raider closes from astern, and wears down the shield without aiming.
  - move: { ship: cutpurse, to: '1414' }
  - fire: { ship: cutpurse, target: plenty, weapons: [sting] }
  - fire: { ship: plenty, target: cutpurse, weapons: [popgun] }
  - advance: {}
    rolls: { hit: [2, 1] }

  # Two combinations are 4 ECM, which 4 ECCM cancels.
  - move: { ship: cutpurse, to: '1413' }
  - ew: { ship: cutpurse, eccm: 4 }
  - fire:
      ship: cutpurse
      target: plenty
      weapons: [port, starboard, barb]
      aim: { port: 11, starboard: 11, barb: 3 }
  - advance: {}
    rolls: { hit: [4, 4, 3] }
