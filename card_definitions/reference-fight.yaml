# The fight in which rate and advise measure a card, unless they are given another.
# The Hero gains upgrades and conditions, and the Villain gains villain cards.
format: 1
characters:
  - {name: Hero, agility: 4, level: 5, history: [{gain: Running Start, replaces: none}]}
  - {name: Scout, agility: 5, level: 5, history: [{gain: Improved Initiative}, {gain: Hair Trigger}]}
  - {name: Guard, agility: 1, level: 5, history: [{gain: Shield Ready}, {gain: Hold the Line}]}
  - {name: Mage, agility: 2, level: 5, history: [{gain: Borrowed Moment}, {gain: Opportune Winds}]}
  - name: Villain
    role: villain
    agility: 4
    level: 5
    history: [{gain: Tyrant's Due}, {gain: From the Shadows}, {gain: Drawing Breath}, {gain: Mounting Fury}]
  - {name: Minions, role: minion, agility: 8, count: 4}
encounters:
  - name: The reference fight
    combatants:
      # Lasting conditions, so that a cure has something to find.
      - {name: Hero, conditions: [Hamstring]}
      - Scout
      - {name: Guard, conditions: [Bone Weary]}
      - Mage
      - {name: Villain, conditions: [Hamstring]}
      - Minions
