# One by one, three frigates cannot get past the bastion's armor. Timed to strike together, they can.
title: Three against the bastion
seed: bastion-1
rules:
  - span
  - time-on-target

ships:
  - id: kestrel
    side: blue
    at: [-2, 0]
    move: 2
    initiative: 11
    gunnery: 19
    hull: 45
    armor: 5
    weapons:
      - { id: laser, type: laser, mount: turret, damage: 5, maxDamage: 25, range: [4, 8, 12] }
  - id: merlin
    side: blue
    at: [0, 0]
    move: 2
    initiative: 9
    gunnery: 18
    hull: 45
    armor: 5
    weapons:
      - { id: laser, type: laser, mount: turret, damage: 5, maxDamage: 25, range: [4, 8, 12] }
  - id: harrier
    side: blue
    at: [2, 0]
    move: 2
    initiative: 7
    gunnery: 18
    hull: 55
    armor: 5
    weapons:
      - {
          id: railgun,
          type: rail-cannon,
          mount: fixed,
          damage: 6,
          maxDamage: 30,
          range: [4, 8, 12],
        }
  - id: bastion
    side: red
    kind: station
    at: [0, 5]
    initiative: 3
    gunnery: 15
    hull: 90
    armor: 22
    shields: 8
    weapons:
      - { id: battery, type: mass-cannon, mount: turret, damage: 6, range: [6, 10, 14] }

orders:
  # Round 1: every shot hits, and the armor value of 30 comes off each.
  - fire: { ship: kestrel, target: bastion, weapons: all }
    rolls: { gunnery: [10] }
  - fire: { ship: merlin, target: bastion, weapons: all }
    rolls: { gunnery: [12] }
  - fire: { ship: harrier, target: bastion, weapons: all }
    rolls: { gunnery: [11] }
  - fire: { ship: bastion, target: merlin, weapons: all }
  - end-round

  # Round 2: a salvo is harder to land, but the armor value comes off only once.
  - salvo:
      target: bastion
      attacks:
        - { ship: kestrel, weapons: all }
        - { ship: merlin, weapons: all }
        - { ship: harrier, weapons: all }
    rolls: { gunnery: [8, 8, 7] }
