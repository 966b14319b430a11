# Classes of ship. A scenario gives each one that it uses an id, a side and a place.
parts:
  - &laser { type: laser, mount: turret, damage: 4, maxDamage: 24, range: [4, 8, 12] }

ships:
  - id: cutter
    initiative: 12
    gunnery: 17
    hull: 30
    armor: 4
    weapons:
      - { <<: *laser, id: laser, count: 2 }

  - id: armored-cutter
    from: fleet.yaml#cutter
    initiative: 8
    armor: 10
