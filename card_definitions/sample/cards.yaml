# The sample campaign's own cards. All the others that it uses are in the built-in library.
format: 1
cards:
  - name: Cat's Reflexes
    type: upgrade
    value: 9
    traits: [Vanguard]
    icon: cat
    source: Feat
    text: You may step **5 feet** before anyone acts.
    flavor: Already moving.
  - name: Ferryman's Lantern
    type: upgrade
    value: 14
    icon: lantern
    source: Item
    text: The dead within **20 feet** cannot take reactions this round.
    flavor: It burns best under water.
  - name: Waterlogged
    type: condition
    value: -3
    traits: [Boost]
    until: you dry off
    icon: swamp
    flavor: There is an eel in your boot.
  - name: The Drowned Bell
    type: villain
    value: 13
    commands_minions: true
    icon: bell
    text: The water rises by **one foot**.
    flavor: It tolls from below.
