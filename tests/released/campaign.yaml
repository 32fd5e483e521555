# What the recorded commands, routes and fights are run on. Never edit it: the records depend on every line.
format: 1
cards:
  - {name: Quick Step, type: upgrade, value: 9, traits: [Vanguard], icon: cat, text: Step **5 feet**.}
  - {name: Sore Foot, type: condition, value: -3, traits: [Boost], until: rested}
characters:
  - name: Mira
    agility: 3
    intelligence: 1
    wisdom: 1
    plans:
      - {actions: [light attack, bonus action], weight: 3}
      - {actions: [disengage]}
    history:
      - {level: 2, gain: Improved Initiative}
      - {level: 3, gain: Quick Step, replaces: 6}
      - {level: 4, agility: 5}
      - {level: 5, gain: Opportune Winds}
  - name: Tobb
    agility: 2
    wisdom: 3
    plans:
      - {actions: [spell], moves: false}
    history:
      - {level: 2, gain: Call the Shot}
      - {level: 3, gain: Dawn Blessing}
      - {level: 4, gain: Patient Hunter}
      - {gain: Bleeding}
  - name: The Drowned King
    role: villain
    agility: 2
    intelligence: 3
    history:
      - gain: Monologue
      - gain: Dread Presence
      - gain: Bide Your Time
      - gain: Spiteful Riposte
      - gain: The Walls Obey
      - gain: Relentless
      - gain: Rise, My Legions
  - {name: Bog Wights, role: minion, agility: 1, count: 3}
  - {name: Marsh Hounds, role: minion, agility: 3, initiative_bonus: 2, count: 2}
encounters:
  - name: Throne
    combatants: [Mira, {name: Tobb, surprised: true, conditions: [Sore Foot]}, The Drowned King, Bog Wights]
