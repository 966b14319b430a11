# Haze, safe conduct and a cracked coil: three rules written as data.
title: Contraband in the Veil
seed: veil-3
rules:
  - span
  - house-rules:
      rules:
        - name: nebula haze
          when: { weapon.type: laser, range: { $gt: 4 } }
          modify: { gunnery-tn: -3 }
        - name: safe conduct
          when: { target.side: neutral }
          refuse: Neutral shipping may not be fired on.
        - name: a cracked coil
          on: miss
          when: { weapon.type: plasma-cannon }
          damage: { firer: 1d6 }
ships:
  - id: tollgate
    side: customs
    at: [0, 0]
    initiative: 8
    gunnery: 17
    hull: 45
    weapons:
      - { id: lance, type: laser, mount: turret, damage: 4, range: [6, 10, 14] }
      - { id: torch, type: plasma-cannon, mount: fixed, damage: 7, range: [3, 6, 9] }
  - { id: magpie, side: smugglers, at: [0, 5], initiative: 6, gunnery: 13, hull: 30, armor: 4 }
  - { id: pilgrim, side: neutral, at: [3, 4], initiative: 2, gunnery: 8, hull: 25 }
orders:
  - fire: { ship: tollgate, target: magpie, weapons: all }
    rolls: { gunnery: [10, 19], house: [5] }
