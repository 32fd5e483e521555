# The cast of points.txt.
format: 1
characters:
  - {name: A, dexterity: 3}
  - {name: B, role: villain, dexterity: 7}
encounters:
  - {name: Duel, combatants: [A, B]}
