# A file of one ship.
id: monitor
initiative: 4
gunnery: 16
hull: 80
armor: 12
weapons:
  - { id: cannon, count: 3, type: mass-cannon, mount: turret, damage: 5, range: [6, 10, 14] }
