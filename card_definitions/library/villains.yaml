# Decks depend on these names, numbers and traits: add cards, but never change or remove one.
# Each text_worth and likely is a model-made estimate.
format: 1
cards:
  - name: Tyrant's Due
    type: villain
    value: 17
    wins_ties: true
    icon: crowned-skull
    flavor: You will wait until you are spoken to.
  - name: Relentless
    type: villain
    value: 15
    rarity: rare
    extra_turn: 10
    icon: claw-slashes
    text: The extra turn is **one action** long.
    text_worth: -3
  - name: Rise, My Legions
    type: villain
    value: 12
    commands_minions: true
    icon: rising-dead
    text: One fallen minion **stands up** at half health.
    text_worth: 2.5
  - name: From the Shadows
    type: villain
    value: 7
    traits: [Vanguard]
    icon: evil-eyes
    text: If no foe can see you, move your speed **before** you act.
    text_worth: 1
  - name: Monologue
    type: villain
    value: 20
    traits: [Fumble]
    icon: masks
    effects: [{give: Flat-Footed, who: foes, if: they hear you out, likely: 70%}]
    text_worth: 3
    flavor: But first, my childhood.
  - name: Mounting Fury
    type: villain
    value: 5
    traits: [Boost]
    icon: minotaur
    text: If you are below half health, your hits deal **+1d6** damage this round.
    text_worth: 2
  - name: Bide Your Time
    type: villain
    value: 3
    icon: spider
    effects: [{act: now, if: a foe has just come within reach, likely: 80%}]
    flavor: The web does the walking.
  - name: Spiteful Riposte
    type: villain
    value: 6
    icon: ritual-dagger
    effects: [{act: now, if: you take damage, likely: 70%}]
    flavor: Do that again.
  - name: Drawing Breath
    type: villain
    value: 10
    traits: [Fumble]
    icon: dragon
    text: Mark an area **now**. On your turn, your worst attack strikes all of it.
    text_worth: 5
  - name: Many Heads
    type: villain
    value: 0
    rarity: uncommon
    traits: [Boost]
    extra_turn: 5
    icon: hydra
    text: The extra turn must have a **new target**.
    text_worth: -1.5
  - name: Pull the Strings
    type: villain
    value: 2
    rarity: uncommon
    traits: [Vanguard]
    commands_minions: true
    icon: puppet
    text: You cannot attack this round.
    text_worth: -2.5
  - name: Dread Presence
    type: villain
    value: 13
    wins_ties: true
    icon: spectre
    effects: [{give: Blind Panic, who: foes, if: they are the first to strike you this round, likely: 25%}]
    text_worth: 1
    flavor: The candles lean away.
  - name: The Walls Obey
    type: villain
    value: 20
    rarity: rare
    enters: add_only
    icon: gate
    extra_turn: 10
    text: The first turn is the **lair's**. The extra turn is your own.
    text_worth: -2
  - name: Dark Ritual
    type: villain
    value: -5
    icon: cursed-star
    text: If you take no damage before your turn, **summon** a group of minions.
    text_worth: 6
    flavor: Stop the chanting.
  - name: Blood Price
    type: villain
    value: 9
    traits: [Boost]
    icon: fangs
    enters: replace_only
    text: A minion dies, or you lose **10** {heart}.
    text_worth: -1.5
  - name: Overconfident
    type: villain
    value: -4
    traits: [Boost]
    wins_ties: true
    icon: throne
    text: Ignore the **first** hit you take this round.
    text_worth: 3.5
  - name: The Final Hour
    type: villain
    value: 25
    rarity: rare
    extra_turn: 20
    icon: reaper
    enters: add_only
    text: Take **-4** to {shield} defence between your two turns.
    text_worth: -2
  - name: Bloodcurdling Howl
    type: villain
    value: 11
    icon: wolf-howl
    effects: [{add: -1d6, who: foes, when: first_round}]
    flavor: It is much closer than it sounds.
  - name: Crack the Whip
    type: villain
    value: 9
    icon: whip
    effects: [{add: 3, who: allies}]
    flavor: Morale has never been higher.
  - name: Plan Within a Plan
    type: villain
    value: 2
    icon: chess-king
    effects: [{draw: 2}]
    flavor: You were meant to find that.
  - name: Withering Gaze
    type: villain
    value: 10
    icon: medusa
    effects: [{give: Creeping Doubt, who: foes}]
    once: true
    rarity: uncommon
    flavor: Is that truly the best that you can do?
  - name: Shed the Skin
    type: villain
    value: 12
    icon: snake
    effects: [{cure: 2}, {reshuffle: true}]
    rarity: uncommon
    flavor: You have wounded something that I no longer need.
  - name: Stolen Moment
    type: villain
    value: 5
    icon: evil-hand
    effects: [{swap: foe}]
    once: true
    rarity: rare
    flavor: You were not using it.

  - name: Cruel Foresight
    type: villain
    value: 12
    icon: beast-eye
    effects: [{peek: 3, who: one_foe}]
    flavor: Oh, you will not like the next one.
  - name: Crippling Blow
    type: villain
    value: 13
    icon: weight-crush
    effects: [{give: Limping, who: fastest_foe}]
    flavor: Now try running.
  - name: Creeping Frost
    type: villain
    value: 12
    icon: ice-bolt
    effects: [{give: Winded, who: foes, to: top}]
    once: true
    rarity: uncommon
    flavor: You can see your breath. For now.
  # The phases of one villain: gain all three, or lay each down when its moment comes.
  - name: Toying with Them
    type: villain
    standing: true
    icon: prowling-cat
    effects: [{redraw: true, if: {at_most: 8}, unless: {from_round: 3}}]
    rarity: uncommon
    max_copies: 1
    flavor: Do go on.
  - name: The Mask Slips
    type: villain
    standing: true
    icon: carnival-mask
    effects: [{add: 4, if: {from_round: 3}}]
    rarity: rare
    max_copies: 1
    flavor: Enough.
  - name: Final Form
    type: villain
    standing: true
    icon: evil-wings
    effects: [{extra_turn: 15, if: {from_round: 4, at_least: 10}}]
    rarity: legendary
    max_copies: 1
    flavor: You have been fighting the costume.
