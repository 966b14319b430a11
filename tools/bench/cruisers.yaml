# A duel of full-sized cruisers, under only the rules and options that version 0.2.0 has too.
rules:
  - impulse
  - movement: { map: [42, 30] }
  - energy
  - seeking-weapons
ships:
  - {
      from: ../../examples/ships/cruisers.yaml#lodestar,
      side: blue,
      at: '0815',
      facing: B,
      speed: 12,
    }
  - {
      from: ../../examples/ships/cruisers.yaml#jackdaw,
      side: red,
      at: '3516',
      facing: E,
      speed: 12,
    }
