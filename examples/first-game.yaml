# A first game. A smuggler and its two escorts must hold out for ten Rounds, until help comes.
# The patrol wants its cargo whole, so it must be stopped and not sunk. Its armor turns most single
# hits: fire together in a salvo, and aim at row 11 or 3 of the chart, which hold its engines.
title: Stop the Marigold
seed: marigold-1
rules:
  - span
  - time-on-target
  - hard-hits
  - selective-targetting
  - victory:
      turns: 10
      goals: { blue: [disable: marigold], red: [survive: marigold] }

parts:
  - &laser { id: laser, type: laser, mount: turret, damage: 2, maxDamage: 8, range: [6, 10, 16] }
  - &heavy { <<: *laser, damage: 3, maxDamage: 10 }
  - &patrol { side: blue, move: 2, maxMove: 4, gunnery: 24, hull: 40, armor: 3, weapons: [*heavy] }
  - &escort { side: red, move: 1, maxMove: 2, gunnery: 15, hull: 14, armor: 1, weapons: [*laser] }

ships:
  - { <<: *patrol, id: warden, at: [-2, 0], initiative: 12 }
  - { <<: *patrol, id: bailiff, at: [2, 0], initiative: 11 }
  - { <<: *escort, id: thorn, at: [-3, 6], initiative: 7 }
  - { <<: *escort, id: briar, at: [3, 6], initiative: 6 }
  - id: marigold
    side: red
    at: [0, 7]
    move: 1
    maxMove: 2
    initiative: 4
    gunnery: 14
    hull: 70
    armor: 9
    systems:
      bridge: 3
      emergency-bridge: 1
      auxiliary-control: 1
      forward-hull: 14
      aft-hull: 12
      cargo: 18
      left-warp: 5
      right-warp: 5
      impulse: 2
      excess-damage: 5
    weapons: [*laser]

orders:
  # A sample first order. A game in the page starts before it.
  - salvo:
      target: marigold
      attacks:
        - { ship: warden, weapons: all, aim: 11 }
        - { ship: bailiff, weapons: all, aim: 11 }
    side: blue
