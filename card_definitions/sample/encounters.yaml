format: 1
encounters:
  - name: Causeway
    combatants:
      - Mira
      - {name: Brannoch, surprised: true}
      - Isolde
      - {name: Tobb, conditions: [Waterlogged]}
      - Marsh Hounds
      - {name: Bog Wights, count: 3}

  - name: Sunken Throne
    combatants: [Mira, Brannoch, Isolde, Tobb, The Drowned King, Bog Wights]
