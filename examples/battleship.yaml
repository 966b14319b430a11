# Ten disruptors are aimed at three target-and-row combinations, which is 6 ECM (D202.11).
# That is a shift of 2 on every weapon, except the phaser that fires at a shuttle.
title: Anvil divides her fire
seed: anvil-1
rules: [impulse, hard-hits, selective-targetting]

ships:
  - id: anvil
    side: red
    at: '2010'
    facing: D
    sizeClass: 2
    shields: [44, 38, 34, 34, 34, 38]
    systems:
      bridge: 4
      forward-hull: [9, 9]
      aft-hull: [10, 10]
      left-warp: 22
      right-warp: 22
      excess-damage: 12
    weapons:
      - &disruptor { id: d1, type: disruptor, arcs: [FA] }
      - { <<: *disruptor, id: d2 }
      - { <<: *disruptor, id: d3 }
      - { <<: *disruptor, id: d4 }
      - { <<: *disruptor, id: d5 }
      - { <<: *disruptor, id: d6 }
      - { <<: *disruptor, id: d7 }
      - { <<: *disruptor, id: d8 }
      - { <<: *disruptor, id: d9 }
      - { <<: *disruptor, id: d10 }
      - { id: guard, type: phaser-2 }
  # Both cruisers have been in action, and their bow shields are nearly down.
  - &cruiser
    id: larkspur
    side: blue
    at: '2012'
    shields: [3, 21, 17, 17, 17, 21]
    systems:
      bridge: 2
      auxiliary-control: 1
      emergency-bridge: 1
      forward-hull: 7
      aft-hull: 6
      left-warp: 13
      right-warp: 13
      impulse: 3
      excess-damage: 5
    weapons:
      - { id: bow, type: phaser-1, arcs: [FA] }
      - { id: tube, type: photon, arcs: [FA] }
      - { id: rack, type: drone-rack }
  - { <<: *cruiser, id: foxglove, at: '2211', facing: F }
  - { id: pinnace, side: blue, at: '1911', sizeClass: 6, hull: 5 }

orders:
  - fire: { ship: anvil, target: larkspur, weapons: [d1, d2, d3, d4], aim: 2 }
  - fire: { ship: anvil, target: larkspur, weapons: [d5, d6, d7, d8], aim: 12 }
  - fire: { ship: anvil, target: foxglove, weapons: [d9, d10], aim: 3 }
  - fire: { ship: anvil, target: pinnace, weapons: [guard] }
  - advance: {}
    rolls: { hit: [2, 4, 1, 3, 5, 3, 6, 4, 1, 2, 2] }
