# What 1.1.0 added, for its recorded commands, routes and fights. Never edit it: the records depend on every line.
format: 1
packs: [{path: tides.zip, without: [Flotsam]}]
icons: {sigil: mark.svg}
keywords:
  - {name: Rally, icon: horn, reminder: Allies add 2., effects: [{add: 2, who: allies}]}
cards:
  - name: Far Sight
    type: upgrade
    value: 0
    effects: [{draw: 2, keep: best}]
    once: true
    rarity: rare
    requires: {level: 2, agility: 1, cards: [Undertow], tags: [seer]}
    max_copies: 1
  - {name: War Cry, type: upgrade, value: 9, keywords: [Rally], theme: Ledger, fields: {cost: 2}, icon: sigil}
  - {name: Mend, type: upgrade, value: 6, effects: [{cure: 1, who: allies}, {reshuffle: true}, {swap: ally}]}
  - name: Roar
    type: villain
    value: 11
    effects: [{add: -1d4, who: foes, when: first_round}, {give: Winded, who: foes}, {act: now, if: you are hit}]
  - {name: Draught, type: handout, text: Regain 2d4 health.}
themes:
  - name: Ledger
    extends: classic
    colors: {upgrade: "#14655c"}
    front:
      - {id: mark, remove: true}
      - {id: emblem, nudge: [1mm, 0, -2mm, 0]}
      - {id: logo, image: mark.svg, box: [8%, 20%, 4mm, 4mm], before: setting, unless: {has: long_text}}
      - {id: cost, text: "{fields.cost}", box: [100%-10mm, 3.5mm, 6mm, 5mm], color: trim, outline: edge, only: {type: upgrade}}
characters:
  - name: Mira
    agility: 15
    tags: [seer]
    theme: modern
    back: vista
    color: teal
    crest: sigil
    history: [{level: 2, gain: Undertow, replaces: none}, {level: 3, gain: Far Sight}, {level: 4, gain: War Cry}]
    box:
      - 16-20
      - {card: Far Sight, edition: K2E6}
      - {card: Undertow, edition: GS3N}
      - {card: War Cry, edition: 6GNE}
  - {name: Tobb, agility: 16, history: [{level: 2, gain: Mend}]}
  - {name: Ogre, role: villain, agility: 17, history: [{gain: Roar}], box: [18-20, {card: Roar, edition: 56M7}]}
  - {name: Rats, role: minion, agility: 1, count: 3}
encounters:
  - {name: Ford, combatants: [party, Ogre, Rats]}
rules: {deck: {minion_die: 12}}
