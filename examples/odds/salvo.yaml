title: Two lasers in one salvo
rules: [span, time-on-target]
ships:
  - from: ships.yaml#kestrel
  - from: ships.yaml#hulk
orders:
  - salvo: { target: hulk, attacks: [{ ship: kestrel, weapons: all }] }
