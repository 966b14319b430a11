title: Two lasers one by one
rules: [span]
ships:
  - from: ships.yaml#kestrel
  - from: ships.yaml#hulk
orders:
  - fire: { ship: kestrel, target: hulk, weapons: all }
