format: 1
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
      - {level: 3, gain: Cat's Reflexes, replaces: 6}
      - {level: 4, agility: 5}
      - {level: 5, gain: Opportune Winds}

  - name: Brannoch
    agility: 1
    wisdom: 1
    plans:
      - {actions: [heavy attack], weight: 2}
      - {actions: [attack], moves: false}
    history:
      - {level: 2, gain: Shield Ready}
      - {level: 3, gain: Reckless Charge}
      - {level: 4, gain: Hold the Line}
      - {level: 5, gain: Hamstring}

  - name: Isolde
    agility: 2
    intelligence: 4
    wisdom: 2
    plans:
      - {actions: [spell], moves: false}
      - {actions: [cantrip]}
    history:
      - {level: 2, gain: Borrowed Moment}
      - {level: 3, gain: Gathering Storm}
      - {level: 5, gain: Ride the Lightning}

  - name: Tobb
    agility: 2
    wisdom: 3
    history:
      - {level: 2, gain: Field Medic}
      - {level: 3, gain: Running Start, replaces: none}
      - {level: 4, agility: 3, gain: Ferryman's Lantern}
      - {gain: Waterlogged}
      - {level: 5, lose: Waterlogged, gain: Lucky Horseshoe}

  - name: The Drowned King
    role: villain
    agility: 2
    intelligence: 3
    wisdom: 2
    plans:
      - {actions: [heavy attack]}
      - {actions: [spell]}
    history:
      - gain: Tyrant's Due
      - gain: The Drowned Bell
      - gain: Relentless
      - gain: From the Shadows
      - gain: Monologue

  - {name: Bog Wights, role: minion, agility: 1, count: 5, intelligence: -1, wisdom: -2}
  - {name: Marsh Hounds, role: minion, agility: 3, initiative_bonus: 2, count: 3}
