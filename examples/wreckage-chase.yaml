# A cutter runs down a smuggler. The escort that it shoots on the way becomes the smuggler's cover.
title: The chase past Cinder Shoal
seed: cinder-1
rules:
  - span
  - debris

ships:
  - id: bailiff
    side: blue
    at: [0, 0]
    move: 4
    maxMove: 6
    initiative: 9
    gunnery: 17
    hull: 40
    armor: 4
    weapons:
      - { id: chaser, type: particle-beam, mount: fixed, damage: 5, range: [5, 9, 14] }
  - id: mudlark
    side: red
    at: [0, 5]
    move: 2
    initiative: 5
    gunnery: 13
    hull: 20
    armor: 2
  - id: quickstep
    side: red
    at: [0, 8]
    move: 4
    initiative: 7
    gunnery: 14
    piloting: 11
    hull: 30
    armor: 3
    weapons:
      - { id: stinger, type: laser, mount: turret, damage: 3, range: [4, 8, 12] }

orders:
  - place-debris: { id: cinder-shoal, at: [3, 18], heading: 270, move: 1, radius: 1.5 }

  # Round 1: the escort dies, and its wreck drifts on between the other two.
  - fire: { ship: bailiff, target: mudlark, weapons: [chaser] }
    rolls: { gunnery: [11] }
  - end-round

  # Round 2: both fire through the wreck. Then bailiff speeds up, and flies straight through it.
  - fire: { ship: bailiff, target: quickstep, weapons: [chaser] }
    rolls: { piloting: [13], gunnery: [14] }
  - fire: { ship: quickstep, target: bailiff, weapons: [stinger] }
    rolls: { gunnery: [7] }
  - helm: { ship: bailiff, move: 6 }
  - end-round

  # Round 3: the line of fire is clear, and the shoal has drifted into quickstep's path.
  - fire: { ship: bailiff, target: quickstep, weapons: [chaser] }
    rolls: { piloting: [16], gunnery: [9] }
  - end-round
