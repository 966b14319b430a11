# A station can bring only part of its guns to bear on one ship, so it must spread its fire.
# The raiders answer with a salvo, and one of them is left dead in space.
title: The raid on Tollgate
seed: tollgate-1
rules:
  - span
  - time-on-target
  - station-arcs
  - immobile-ships
  - autofire

ships:
  - id: tollgate
    side: red
    kind: station
    at: [0, 0]
    initiative: 4
    gunnery: 16
    hull: 110
    armor: 14
    shields: 4
    weapons:
      # The lance counts as fixed, so there are three fixed weapons and two turrets.
      - { id: lance, type: energy-lance, mount: turret, damage: 7, range: [4, 7, 10] }
      - { id: north, type: mass-cannon, mount: fixed, damage: 5, range: [5, 9, 13] }
      - { id: south, type: mass-cannon, mount: fixed, damage: 5, range: [5, 9, 13] }
      - { id: crown, type: laser, mount: turret, damage: 3, range: [4, 8, 12] }
      - { id: heel, type: laser, mount: turret, damage: 3, range: [4, 8, 12] }
      - { id: silo, type: missile, mount: missile, damage: 4, range: [8, 14, 20] }
  - id: marten
    side: blue
    at: [-3, -7]
    move: 3
    initiative: 10
    gunnery: 20
    hull: 50
    armor: 6
    capacity: { tons: 20, power: 10 }
    weapons:
      - id: repeater
        type: gauss-gun
        mount: turret
        damage: 4
        range: [5, 9, 13]
        tons: 12
        cost: 2.5
        power: 6
  - id: stoat
    side: blue
    at: [2, -7]
    move: 3
    initiative: 8
    gunnery: 19
    piloting: 12
    hull: 65
    armor: 6
    weapons:
      - { id: keel, type: heavy-laser, mount: fixed, damage: 8, range: [5, 9, 13] }
      - { id: dorsal, type: laser, mount: turret, damage: 5, range: [5, 9, 13] }

orders:
  # In the yard, before the raid.
  - refit: { ship: marten, weapon: repeater, bump: autofire }

  # Round 1: a burst barely scratches the station, which shares out its guns.
  - fire: { ship: marten, target: tollgate, weapons: [repeater], burst: true }
    rolls: { gunnery: [11, 14] }
  - fire: { ship: tollgate, target: stoat, weapons: all }
    rolls: { piloting: [15, 10, 18], gunnery: [8, 17, 13] }
  - fire: { ship: tollgate, target: marten, weapons: [north, heel] }
    rolls: { gunnery: [11, 19] }
  - end-round

  # Round 2: the raiders close to short range and strike together.
  - salvo:
      target: tollgate
      attacks:
        - { ship: marten, weapons: [repeater], burst: true }
        - { ship: stoat, weapons: all }
    rolls: { gunnery: [9, 10, 8, 11] }
  - fire: { ship: tollgate, target: stoat, weapons: [lance] }
    rolls: { piloting: [14], gunnery: [10] }
  # The referee rules that the lance has wrecked its drive.
  - set: { ship: stoat, immobile: true }
  - end-round

  # Round 3: stoat can neither aim its keel gun nor dodge.
  - fire: { ship: stoat, target: tollgate, weapons: all }
    rolls: { gunnery: [12] }
  - fire: { ship: tollgate, target: stoat, weapons: [crown] }
    rolls: { gunnery: [12] }
