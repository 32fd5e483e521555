# Decks depend on these names, numbers and traits: add cards, but never change or remove one.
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
  - name: Rise, My Legions
    type: villain
    value: 12
    commands_minions: true
    icon: rising-dead
    text: One fallen minion **stands up** at half health.
  - name: From the Shadows
    type: villain
    value: 7
    traits: [Vanguard]
    icon: evil-eyes
    text: If no foe can see you, move your speed **before** you act.
  - name: Monologue
    type: villain
    value: 20
    traits: [Fumble]
    icon: masks
    effects: [{give: Flat-Footed, who: foes, if: they hear you out}]
    flavor: But first, my childhood.
  - name: Mounting Fury
    type: villain
    value: 5
    traits: [Boost]
    icon: minotaur
    text: If you are below half health, your hits deal **+1d6** damage this round.
  - name: Bide Your Time
    type: villain
    value: 3
    icon: spider
    effects: [{act: now, if: a foe has just come within reach}]
    flavor: The web does the walking.
  - name: Spiteful Riposte
    type: villain
    value: 6
    icon: ritual-dagger
    effects: [{act: now, if: you take damage}]
    flavor: Do that again.
  - name: Drawing Breath
    type: villain
    value: 10
    traits: [Fumble]
    icon: dragon
    text: Mark an area **now**. On your turn, your worst attack strikes all of it.
  - name: Many Heads
    type: villain
    value: 0
    rarity: uncommon
    traits: [Boost]
    extra_turn: 5
    icon: hydra
    text: The extra turn must have a **new target**.
  - name: Pull the Strings
    type: villain
    value: 2
    rarity: uncommon
    traits: [Vanguard]
    commands_minions: true
    icon: puppet
    text: You cannot attack this round.
  - name: Dread Presence
    type: villain
    value: 13
    wins_ties: true
    icon: spectre
    effects: [{give: Blind Panic, who: foes, if: they are the first to strike you this round}]
    flavor: The candles lean away.
  - name: The Walls Obey
    type: villain
    value: 20
    rarity: rare
    enters: add_only
    icon: gate
    extra_turn: 10
    text: The first turn is the **lair's**. The extra turn is your own.
  - name: Dark Ritual
    type: villain
    value: -5
    icon: cursed-star
    text: If you take no damage before your turn, **summon** a group of minions.
    flavor: Stop the chanting.
  - name: Blood Price
    type: villain
    value: 9
    traits: [Boost]
    icon: fangs
    enters: replace_only
    text: A minion dies, or you lose **10** {heart}.
  - name: Overconfident
    type: villain
    value: -4
    traits: [Boost]
    wins_ties: true
    icon: throne
    text: Ignore the **first** hit you take this round.
  - name: The Final Hour
    type: villain
    value: 25
    rarity: rare
    extra_turn: 20
    icon: reaper
    enters: add_only
    text: Take **-4** to {shield} defence between your two turns.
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
