# The ships of cruisers.yaml, with the fields of `movement`, `manoeuvres` and `boarding`.
# A scenario that takes them from here must load all three.
ships:
  - { id: lodestar, from: cruisers.yaml, turnMode: D, breakdown: 5, boardingParties: 10 }
  - { id: jackdaw, from: cruisers.yaml, turnMode: B, breakdown: 5, boardingParties: 15 }
  - { id: salamander, from: cruisers.yaml, turnMode: C, breakdown: 4, boardingParties: 12 }
