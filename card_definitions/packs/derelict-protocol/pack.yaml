# An example pack. Publish it with: cardforge publish card_definitions/packs/derelict-protocol
format: 1

pack:
  name: Derelict Protocol
  version: "1.0"
  author: The cardforge project
  license: MIT
  description: >
    The ship has been silent for ninety years, and something aboard has just answered your hail.
    Fifteen cards for boarders, and what awaits them.
  symbol: beacon
  theme: signal

icons:
  beacon: art/beacon.svg

keywords:
  - name: Uplink
    icon: beacon
    effects: [{add: 1, who: allies}]

cards:
  - name: Squad Channel
    type: upgrade
    value: 12
    keywords: [Uplink]
    icon: walkie-talkie
    flavor: Contact left. Moving.

  - name: Scout Drone
    type: upgrade
    value: 13
    effects: [{add: 3, who: allies, when: first_round}]
    icon: delivery-drone
    rarity: uncommon
    flavor: It goes round the corner first.

  - name: Wired Reflexes
    type: upgrade
    value: 2
    traits: [Boost]
    icon: cyber-eye
    flavor: Your hand is there before the thought.

  - name: Combat Stim
    type: upgrade
    value: 16
    effects: [{add: 1d6}, {give: The Shakes}]
    icon: syringe
    rarity: uncommon
    flavor: Borrowed time, at interest.

  - name: Auto-Doc
    type: upgrade
    value: 11
    effects: [{cure: 1}]
    icon: health-capsule
    rarity: uncommon
    flavor: Please remain still. Please remain alive.

  - name: Predictive Core
    type: upgrade
    value: 3
    effects: [{draw: 3, keep: best}]
    once: true
    icon: processor
    rarity: uncommon
    requires: {level: 4}
    max_copies: 1
    flavor: It has already lost this fight, so that you need not.

  - name: Breaching Charge
    type: upgrade
    value: 6
    traits: [Vanguard]
    once: true
    icon: time-bomb
    rarity: uncommon
    text: You may open one door or bulkhead before anyone acts.
    text_worth: 1

  - name: Motion Tracker
    type: upgrade
    value: 11
    effects: [{peek: 3}]
    icon: radar-sweep
    flavor: That one is inside the room.

  - name: Overwatch Implant
    type: upgrade
    standing: true
    effects: [{add: 4, if: {who: foe, at_least: 18}}]
    icon: bolt-eye
    rarity: uncommon
    max_copies: 1
    flavor: It flinches for you.

  - name: The Shakes
    type: condition
    value: 5
    icon: heart-beats
    copies: 3
    flavor: The stim is wearing off.

  - name: Adrift
    type: condition
    value: 8
    traits: [Fumble]
    until: you find a handhold
    icon: astronaut-helmet
    copies: 2
    flavor: Down was here a moment ago.

  - name: Jamming Field
    type: villain
    value: 12
    effects: [{add: -2, who: foes}]
    icon: radar-dish
    flavor: Every channel plays the same lullaby.

  - name: Gravity Off
    type: villain
    value: 10
    effects: [{give: Adrift, who: foes, if: they are not holding on, to: top, likely: 75%}]
    once: true
    icon: black-hole-bolas
    rarity: uncommon

  - name: Reactor Breach
    type: villain
    standing: true
    effects: [{add: 1, per: round}]
    icon: radioactive
    rarity: rare
    max_copies: 1
    flavor: The lights are brighter now.

  - name: Ship’s Mind
    type: villain
    value: 15
    keywords: [Uplink]
    commands_minions: true
    extra_turn: 5
    icon: artificial-intelligence
    rarity: legendary
    flavor: Welcome home. I kept your room.
