# The first release's library, with which the fights that it saved are replayed. Never edit it.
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
    text: Each foe who hears you out gains **Flat-Footed**.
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
    text: "**Activation:** act straight after the first foe who comes within reach, if that is sooner."
  - name: Spiteful Riposte
    type: villain
    value: 6
    icon: ritual-dagger
    text: "**Activation:** act as soon as you take damage, if that is sooner."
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
    traits: [Boost]
    extra_turn: 5
    icon: hydra
    text: The extra turn must have a **new target**.
  - name: Pull the Strings
    type: villain
    value: 2
    traits: [Vanguard]
    commands_minions: true
    icon: puppet
    text: You cannot attack this round.
  - name: Dread Presence
    type: villain
    value: 13
    wins_ties: true
    icon: spectre
    text: The first foe to strike you this round gains **Blind Panic**.
  - name: The Walls Obey
    type: villain
    value: 20
    enters: add_only
    icon: gate
    text: "**Activation:** the lair acts now. Your own turn comes at count **10**."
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
    extra_turn: 20
    icon: reaper
    enters: add_only
    text: Take **-4** to {shield} defence between your two turns.
