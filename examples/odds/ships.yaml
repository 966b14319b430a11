# The ships of the questions in this folder.
ships:
  # For span.
  - id: kestrel
    side: blue
    at: [0, 0]
    initiative: 9
    gunnery: 20
    hull: 45
    weapons:
      - {
          id: laser,
          count: 2,
          type: laser,
          mount: turret,
          damage: 5,
          maxDamage: 25,
          range: [4, 8, 12],
        }

  - { id: hulk, side: red, at: [0, 3], initiative: 3, gunnery: 10, hull: 50, armor: 22 }

  # For impulse.
  - id: lancet
    side: blue
    at: '0502'
    facing: D
    weapons:
      - { id: disruptor, count: 4, type: disruptor }

  - id: maul
    from: ships.yaml#lancet
    weapons:
      - { id: photon, count: 4, type: photon }

  - id: drover
    side: red
    at: '0505'
    weapons:
      - { id: phaser, count: 4, type: phaser-2 }
      - { id: photon, count: 2, type: photon }
    systems:
      bridge: 2
      auxiliary-control: 1
      forward-hull: 6
      aft-hull: 6
      cargo: 4
      left-warp: 8
      right-warp: 8
      impulse: 3
      apr: 2
      battery: 2
      lab: 3
      shuttle: 2
      transporter: 2
      tractor: 1
      excess-damage: 4
