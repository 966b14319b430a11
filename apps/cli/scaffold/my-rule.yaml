# Play this with --plugin my-rule.ts. Add --trace 1 to see what the rule is asked.
title: A trial of my-rule
seed: trial
rules:
  - span
  - my-rule: { threshold: 10 }
ships:
  - id: hunter
    side: blue
    at: [0, 0]
    initiative: 8
    gunnery: 14
    hull: 40
    weapons:
      - { id: laser, type: laser, mount: turret, damage: 5, range: [4, 8, 12] }
  - id: quarry
    side: red
    at: [0, 2]
    initiative: 5
    gunnery: 12
    hull: 40
    armor: 5
orders:
  - fire: { ship: hunter, target: quarry, weapons: all }
    rolls: { gunnery: [12] }
