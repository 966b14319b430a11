# Gannet is running past Beacon with a hold full of stolen grain, and the station wants it back.
# It ends stopped, with its cargo whole. Take away any one of the five rules, and it does not.
title: The taking of the Gannet
seed: gannet-1
rules:
  - span
  - autofire # a burst sinks the escort, where one shot would not
  - station-arcs # the station can bring only one heavy gun to bear, so Gannet lives
  - debris # Gannet runs into its escort's wreck, and loses most of its engines
  - time-on-target # two light guns together get through armor that stops either
  - selective-targetting # they aim at the last engine, and spare the hold
  - hard-hits # which is meant to go with selective targetting

ships:
  - id: beacon
    side: blue
    kind: station
    at: [0, 0]
    initiative: 4
    gunnery: 16
    hull: 120
    armor: 12
    weapons:
      - &cannon { id: north, type: mass-cannon, mount: fixed, damage: 6, range: [8, 12, 16] }
      - { <<: *cannon, id: east }
      - { <<: *cannon, id: west }
      - &laser {
          id: crown,
          type: laser,
          mount: turret,
          damage: 2,
          maxDamage: 6,
          range: [8, 12, 16],
        }
      - { <<: *laser, id: heel }
  - id: vigil
    side: blue
    at: [2, 8]
    heading: 270
    initiative: 9
    gunnery: 20
    hull: 35
    armor: 4
    weapons:
      - id: repeater
        type: gauss-gun
        mount: turret
        damage: 2
        maxDamage: 8
        range: [8, 12, 16]
        tons: 6
        cost: 2
        power: 4
  - id: shrike
    side: red
    at: [-4, 5]
    heading: 90
    move: 1
    initiative: 7
    gunnery: 15
    hull: 12
    armor: 1
  - id: gannet
    side: red
    at: [-5, 5]
    heading: 90
    move: 3
    initiative: 6
    gunnery: 17
    hull: 30
    armor: 8
    systems:
      bridge: 1
      forward-hull: 10
      left-warp: 6
      right-warp: 3
      impulse: 2
      cargo: 12
      excess-damage: 3
    weapons:
      - { id: keel, type: heavy-laser, mount: fixed, damage: 5, range: [8, 12, 16] }
      - { id: dorsal, type: laser, mount: turret, damage: 3, range: [4, 8, 12] }

orders:
  - refit: { ship: vigil, weapon: repeater, bump: autofire }
  - fire: { ship: vigil, target: shrike, weapons: [repeater], burst: true }
    rolls: { gunnery: [11, 14] }
  - fire: { ship: gannet, target: vigil, weapons: [keel] }
    rolls: { gunnery: [13] }
  - fire: { ship: beacon, target: gannet, weapons: all }
    rolls: { gunnery: [13, 10], chart: [6] }
  - end-round: {}
    rolls: { chart: [4] }

  - salvo:
      target: gannet
      attacks:
        - { ship: vigil, weapons: [repeater], aim: 3 }
        - { ship: beacon, weapons: [crown], aim: 3 }
    rolls: { gunnery: [8, 5] }
