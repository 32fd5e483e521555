# Decks depend on these names, numbers and traits: add cards, but never change or remove one.
# Each text_worth and likely is a model-made estimate.
format: 1
cards:
  - name: Hamstring
    type: condition
    value: 2
    until: healed
    icon: heel
    flavor: The spirit is willing. The leg has other plans.
  - name: Seeing Stars
    type: condition
    value: 10
    traits: [Fumble]
    icon: dazed
    text: You cannot take reactions until your turn.
    text_worth: -1
  - name: Winded
    type: condition
    value: -4
    traits: [Boost]
    icon: knockout
    flavor: Go on without me. No, wait.
  - name: Flat-Footed
    type: condition
    value: 1
    icon: tripwire
    text: Take **-2** to {shield} defence until your turn.
    text_worth: -1
    flavor: Who put that there?
  - name: Entangled
    type: condition
    value: -5
    traits: [Boost]
    until: cut free
    icon: web
    text: Your speed is **halved** this round.
    text_worth: -1
  - name: Envenomed
    type: condition
    value: 6
    until: cured
    icon: poison
    text: Take **1d6** poison damage each time you draw this card.
    text_worth: -1.5
  - name: Blind Panic
    type: condition
    value: 4
    traits: [Vanguard]
    icon: terror
    text: Spend your whole turn **running** from the nearest foe.
    text_worth: -7
  - name: Bone Weary
    type: condition
    value: 0
    until: you sleep
    icon: sleep
    flavor: Just five more minutes, and then the dragon.
  - name: Frostbitten
    type: condition
    value: -2
    traits: [Boost]
    until: warmed
    icon: snowflake
    text: You **drop** one thing that you are holding.
    text_worth: -1
  - name: Bleeding
    type: condition
    value: 8
    until: bandaged
    icon: blood
    effects: [{reshuffle: true}]
    text: Lose **2** {heart}.
    text_worth: -1
  - name: Knocked Flat
    type: condition
    value: -1
    traits: [Boost, Fumble]
    icon: falling
    text: You begin your turn **prone**.
    text_worth: -1.5
  - name: Hexed
    type: condition
    value: -10
    until: the hex is broken
    icon: voodoo-doll
    flavor: Somewhere, somebody is looking for another pin.
  - name: Seeing Red
    type: condition
    value: 19
    icon: rage
    text: Attack the nearest creature, **friend or foe**.
    text_worth: -5
    flavor: Apologies can wait.
  - name: Creeping Doubt
    type: condition
    value: 0
    icon: tired-eye
    effects: [{draw: 2, keep: worst}]
    until: you win a fight
    flavor: Left. No, right. No.
  - name: Marsh Fever
    type: condition
    value: 7
    icon: poison-gas
    effects: [{give: Winded}]
    until: cured
    flavor: It is only a cough.
  - name: Dead Weight
    type: condition
    value: 5
    icon: anchor
    effects: [{add: -2, who: allies}]
    flavor: Nobody gets left behind. Unfortunately.

  # Standing
  - name: Caught Off Guard
    type: condition
    standing: true
    icon: surprised
    effects: [{become: Fumble, when: first_round}]
    until: the first round ends
    rarity: uncommon
    flavor: Has it started?
  - name: Limping
    type: condition
    standing: true
    icon: broken-bone
    effects: [{add: -1}]
    rarity: uncommon
    flavor: Go on. I will catch up.
  - name: Befuddled
    type: condition
    standing: true
    icon: brain
    effects: [{draw: 2, keep: worst}]
    rarity: rare
    flavor: Which end is the sharp one?
