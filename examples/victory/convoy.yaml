title: The slow convoy
seed: convoy
rules:
  - span
  - victory:
      turns: 6
      goals:
        blue: [destroy: ox]
        red: [survive: ox]

ships:
  - id: shrike
    side: blue
    at: [0, 0]
    initiative: 9
    gunnery: 16
    hull: 30
    weapons: [{ id: gun, type: laser, mount: turret, damage: 5, range: [4, 6, 8] }]
  - { id: ox, side: red, at: [0, 4], initiative: 2, gunnery: 10, hull: 10, move: 1 }

orders:
  - ready: { side: red }
  - fire: { ship: shrike, target: ox, weapons: all }
    rolls: { gunnery: [6] }
