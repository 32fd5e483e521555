# What 1.2.0 added, for its recorded fights. Never edit it: the records depend on every line.
format: 1
kinds:
  - {name: Spell, color: indigo, icon: wand, size: tarot, fields: [level, range]}
cards:
  - {name: Ember, type: Spell, owner: Mira, text_size: 9, artist: Ada, fields: {level: 1, range: 30 feet}, text: "- It burns."}
  - {name: Poise, type: upgrade, standing: true, effects: [{add: 1, per: level, every: 2, up_to: 3}]}
  - {name: Twofold, type: upgrade, value: 1, traits: [Boost], opens: true, effects: [{multiply: 2}]}
  - {name: Scout, type: upgrade, value: 9, text: Look about., text_worth: 1, effects: [{peek: 2}, {add: 3, who: slowest_ally}]}
  - name: Roar
    type: villain
    value: 11
    effects: [{give: Winded, who: foes}, {add: -4, who: fastest_foe, when: next_round}, {act: now, if: you are hit, likely: 50%}]
characters:
  - name: Mira
    agility: 15
    history: [{level: 2, gain: Poise}, {level: 3, gain: Twofold}, {level: 4, gain: Scout}]
    printed_as: {back: classic, size: poker, design: T3YM}
    box:
      - 16-20
      - {card: Poise, edition: 6MS2}
      - {card: Twofold, edition: OUQP}
      - {card: Scout, edition: 6C67}
  - {name: Ogre, role: villain, agility: 17, history: [{gain: Roar}], printed_as: {back: classic, size: poker, design: 7QWM}, box: [18-20, {card: Roar, edition: 7VPJ}]}
  - {name: Rats, role: minion, agility: 1, count: 3}
encounters:
  - {name: Ford, combatants: [party, Ogre, Rats]}
