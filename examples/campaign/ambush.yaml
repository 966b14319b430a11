# The first of two linked battles. The second takes its fleet from this one's log:
#   enfilade run examples/campaign/ambush.yaml --log examples/campaign/ambush.jsonl --force
title: Ambush at the Tern Shoals
rules: [span, damage-chart]
seed: shoals

parts:
  - &turret { type: laser, mount: turret, damage: 3, maxDamage: 12, range: [4, 8, 12] }

ships:
  - id: warden
    name: Warden of Ash
    side: blue
    at: [0, 0]
    initiative: 6
    gunnery: 16
    hull: 40
    armor: 2
    systems: { bridge: 1, forward-hull: 8, impulse: 2, excess-damage: 4 }
    weapons: [{ <<: *turret, id: dorsal }, { <<: *turret, id: ventral }]

  - id: magpie
    name: Magpie
    side: red
    at: [0, 4]
    heading: 180
    initiative: 9
    gunnery: 15
    hull: 24
    systems: { bridge: 1, cargo: 6, impulse: 2, excess-damage: 2 }
    weapons: [{ <<: *turret, id: chaser }]

  - id: skiff
    side: red
    at: [2, 2]
    initiative: 3
    gunnery: 10
    hull: 6

  - id: lantern
    name: Lantern
    side: blue
    arrives: 2
    at: [3, 4]
    initiative: 12
    gunnery: 17
    hull: 20
    weapons: [{ <<: *turret, id: bow }]

orders:
  # Round 1. Magpie's 6 damage is 4 past armor: a turret, and three boxes of hull.
  - fire: { ship: magpie, target: warden, weapons: [chaser] }
    rolls: { gunnery: [13], chart: [4, 7, 7, 7] }
    choices: { box: [ventral] }
  - fire: { ship: warden, target: skiff, weapons: all }
    rolls: { gunnery: [14] }
  - end-round

  # Round 2. Lantern arrives and shoots out Magpie's engines, and Magpie is taken.
  - fire: { ship: lantern, target: magpie, weapons: [bow] }
    rolls: { gunnery: [16], chart: [6, 6, 7] }
  - surrender: { ship: magpie, to: blue }
