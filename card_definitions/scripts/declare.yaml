# The cast of declare.txt.
format: 1
characters:
  - {name: Kobolds, role: minion, count: 4, intelligence: -1, wisdom: -2, dexterity: 1}
  - {name: Shaman, role: villain, intelligence: 2, wisdom: 4, dexterity: 3}
  - {name: Fighter, intelligence: 0, wisdom: 0, dexterity: 1}
  - {name: Cleric, intelligence: 1, wisdom: 3, dexterity: -1}
  - {name: Rogue, intelligence: 2, wisdom: 0, dexterity: 3}
  - {name: Wizard, intelligence: 4, wisdom: 2, dexterity: 1}
encounters:
  - {name: Kobold Warren, combatants: [Kobolds, Shaman, Fighter, Cleric, Rogue, Wizard]}
