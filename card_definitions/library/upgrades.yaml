# Decks depend on these names, numbers and traits: add cards, but never change or remove one.
# Each text_worth and likely is a model-made estimate.
format: 1
cards:
  # Boosts
  - name: Improved Initiative
    type: upgrade
    value: 4
    traits: [Boost]
    icon: winged-foot
    source: Feat
    flavor: By the time they have drawn steel, you have chosen where to stand.
  - name: Running Start
    type: upgrade
    value: 2
    traits: [Boost]
    icon: sprint
    source: Feat
    text: Gain **10 feet** of speed this round.
    text_worth: 1
    flavor: Nobody said go.
  - name: Battle Rhythm
    type: upgrade
    value: 1
    traits: [Boost]
    icon: drum
    source: Feat
    text: Your first hit this round deals **+1 damage** for each card you revealed.
    text_worth: 1.5
  - name: Quicksilver Draught
    type: upgrade
    value: 8
    traits: [Boost]
    icon: potion
    source: Item
    enters: add_only
    text: At the end of your turn, take **1d4** poison damage.
    text_worth: -1
    flavor: Tastes of pennies.
  - name: Measured Breath
    type: upgrade
    value: -3
    traits: [Boost]
    icon: meditation
    source: Feat
    text: Gain **+2** to your first roll this round.
    text_worth: 2.5
    flavor: In. Out. Now.
  - name: Borrowed Moment
    type: upgrade
    value: 6
    traits: [Boost]
    icon: sands-of-time
    source: Spell
    enters: replace_only
    text: You cannot take a reaction this round.
    text_worth: -1
    flavor: Time keeps accounts.
  - name: Gambler's Nerve
    type: upgrade
    value: 0
    traits: [Boost]
    icon: dice
    source: Feat
    text: Reroll one {d20} this round. You must keep the new result.
    text_worth: 2.5

  # Vanguards
  - name: Hair Trigger
    type: upgrade
    value: 3
    traits: [Vanguard]
    icon: crossbow
    source: Feat
    text: Your first action must be an attack on the **nearest** foe.
    text_worth: -1
    flavor: Questions later.
  - name: Reckless Charge
    type: upgrade
    value: 6
    traits: [Vanguard]
    icon: shield-bash
    source: Feat
    text: Take **-2** to {shield} defence until the round ends.
    text_worth: -2.5
  - name: Glimpse Ahead
    type: upgrade
    value: 1
    traits: [Vanguard]
    icon: crystal-ball
    source: Spell
    text: Ask what one foe means to do. You have **one action fewer** this turn.
    text_worth: -1
  - name: Duelist's Salute
    type: upgrade
    value: 11
    traits: [Vanguard]
    icon: crossed-swords
    source: Feat
    enters: replace_only
    text: Name one foe. You may attack **no one else** this round.
    text_worth: -3
  - name: Ride the Lightning
    type: upgrade
    value: 2
    traits: [Boost, Vanguard]
    icon: lightning
    source: Spell
    enters: add_only
    text: You and each creature next to you take **2** damage.
    text_worth: -1

  # Fumbles
  - name: Patient Hunter
    type: upgrade
    value: 18
    traits: [Fumble]
    icon: keen-eye
    source: Feat
    text: Your first hit this round is a **critical hit**.
    text_worth: 3.5
    flavor: Let it come closer.
  - name: Gathering Storm
    type: upgrade
    value: 16
    traits: [Fumble]
    icon: storm
    source: Spell
    text: One spell you cast this round has **twice** its range and area.
    text_worth: 3
  - name: Hold the Line
    type: upgrade
    value: 14
    traits: [Fumble]
    icon: spears
    source: Feat
    text: Until your turn, you and the allies next to you gain **+2** to {shield} defence.
    text_worth: 2.5
  - name: The Last Word
    type: upgrade
    value: 20
    traits: [Fumble]
    icon: book
    source: Spell
    enters: add_only
    text: On your turn, end **one effect** that a foe began this round.
    text_worth: 4

  # Plain numbers
  - name: Opportune Winds
    type: upgrade
    value: 12
    icon: wind
    source: Spell
    text: Gain **+2** to ranged attacks this round.
    text_worth: 1
    flavor: The arrow only has to ask.
  - name: Shield Ready
    type: upgrade
    value: 7
    icon: round-shield
    source: Feat
    text: Your shield is **already raised** when the round begins.
    text_worth: 1.5
    flavor: She sleeps under it.
  - name: Field Medic
    type: upgrade
    value: 8
    icon: health-potion
    source: Feat
    text: An ally within reach regains **1d6** {heart} as your turn begins.
    text_worth: 2
    flavor: Bite on this.
  - name: Call the Shot
    type: upgrade
    value: 10
    icon: horn
    source: Feat
    effects: [{swap: ally}]
    text: They must be **willing**, and able to hear you.
    text_worth: 1
  - name: Slip Away
    type: upgrade
    value: 11
    icon: cloak
    source: Feat
    text: Your movement provokes **no reactions** this round.
    text_worth: 1
    flavor: They stabbed a very fine cloak.
  - name: Quick Hands
    type: upgrade
    value: 15
    icon: thrown-daggers
    source: Feat
    text: Draw or stow one item **for free**.
    text_worth: 0.5
    flavor: Count your rings afterwards.
  - name: Dawn Blessing
    type: upgrade
    value: 9
    icon: sunrise
    source: Spell
    effects: [{cure: 1}]
    flavor: Every night has ended so far.
  - name: Lucky Horseshoe
    type: upgrade
    value: 17
    icon: horseshoe
    source: Item
    enters: add_only
    flavor: The horse, it must be said, did not find it so.
  - name: Seven-League Boots
    type: upgrade
    value: 22
    icon: boots
    source: Item
    enters: add_only
    text: You **must** move at least half your speed this turn.
    text_worth: -0.5
    flavor: Stopping is sold separately.
  - name: Deep Roots
    type: upgrade
    value: -2
    icon: oak-leaf
    source: Spell
    text: Until your turn, you take **half damage** and cannot be moved.
    text_worth: 4
    flavor: The oak has never hurried.

  # Drawing several
  - name: Second Sight
    type: upgrade
    value: 0
    icon: third-eye
    source: Spell
    effects: [{draw: 2}]
    flavor: She has already seen how this goes. Twice.
  - name: Threads of Fate
    type: upgrade
    value: 5
    icon: star-swirl
    source: Spell
    effects: [{draw: 3}]
    once: true
    rarity: rare
    requires: {level: 7, cards: [Second Sight]}
    max_copies: 1
    flavor: Pull the gold one.

  # Adding
  - name: Wild Surge
    type: upgrade
    value: 7
    icon: lightning-helix
    source: Spell
    effects: [{add: 2d6}]
    flavor: Results may vary. So may you.
  - name: Ambusher
    type: upgrade
    value: 8
    icon: backstab
    source: Feat
    effects: [{add: 12, when: first_round}]
    flavor: The best fights are over before they are announced.
  - name: Second Wind
    type: upgrade
    value: 6
    icon: whirlwind
    source: Feat
    effects: [{add: 10, when: later_rounds}]
    flavor: Right. Now I am awake.
  - name: Rally the Line
    type: upgrade
    value: 11
    icon: rally
    source: Feat
    effects: [{add: 2, who: allies}]
    flavor: On me! No, the other me!
  - name: Lead the Charge
    type: upgrade
    value: 14
    icon: banner
    source: Feat
    effects: [{add: 1d6, who: allies}]
    rarity: uncommon
    requires: {level: 8, cards: [Rally the Line]}
    max_copies: 1
    flavor: It only counts as running away if nobody follows.
  - name: Caltrops
    type: upgrade
    value: 8
    icon: thorns
    source: Item
    effects: [{add: -1d4, who: foes}]
    flavor: One size fits all.
  - name: Home Ground
    type: upgrade
    value: 10
    icon: map
    source: Feat
    effects: [{add: 3, who: allies, if: you have scouted this place, likely: 40%}]
    flavor: Mind the third step.
  - name: Time Stands Still
    type: upgrade
    value: 12
    icon: pocket-watch
    source: Spell
    effects: [{add: -2d6, who: foes}]
    once: true
    rarity: legendary
    requires: {level: 12}
    max_copies: 1
    flavor: Take as long as you like.

  # Changing decks
  - name: Pocket Sand
    type: upgrade
    value: 9
    icon: smoke-bomb
    source: Item
    effects: [{give: Winded, who: foes}]
    once: true
    flavor: It is not in the manuals, because it works.
  - name: Cleansing Light
    type: upgrade
    value: 10
    icon: prayer
    source: Spell
    effects: [{cure: 1}, {cure: 1, who: allies}]
    rarity: uncommon
    requires: {level: 5}
    flavor: Hold still. This will sting the curse.
  - name: Once More
    type: upgrade
    value: 16
    icon: rewind
    source: Spell
    effects: [{reshuffle: true}]
    flavor: Have we not done this before?

  # Changing the order
  - name: Turn the Tables
    type: upgrade
    value: 6
    icon: mirror
    source: Feat
    effects: [{swap: foe}]
    once: true
    rarity: rare
    requires: {level: 6}
    max_copies: 1
    flavor: After me. I insist.
  - name: Guardian's Leap
    type: upgrade
    value: 7
    icon: winged-shield
    source: Feat
    effects: [{act: now, if: an ally within reach is attacked, likely: 40%}]
    flavor: Not that one.
  - name: Potion of Haste
    type: upgrade
    value: 18
    icon: flask
    source: Item
    enters: add_only
    until: drawn
    extra_turn: 10
    rarity: rare
    requires: {level: 9}
    flavor: Drink it all, and do not blink.

  # Growing
  - name: Old Campaigner
    type: upgrade
    value: 9
    icon: ribbon-medal
    source: Feat
    effects: [{add: 1, per: level, every: 2, up_to: 8}]
    flavor: She has been ambushed here before. Twice.
  - name: Light on Your Feet
    type: upgrade
    value: 6
    icon: two-feathers
    source: Feat
    effects: [{add: 2, per: agility, up_to: 12}]
    flavor: The snow keeps no record.
  - name: Gathering Flood
    type: upgrade
    value: 6
    icon: wave-crest
    source: Spell
    effects: [{add: 3, per: round}]
    flavor: It was only ankle deep when we started.
  - name: Perfect Timing
    type: upgrade
    value: 0
    traits: [Boost]
    icon: metronome
    source: Feat
    effects: [{multiply: 2}]
    rarity: uncommon
    flavor: Wait for it. Wait for it.
  # Answering a draw
  - name: Counterstrike
    type: upgrade
    value: 7
    icon: knife-thrust
    source: Feat
    effects: [{become: Vanguard, if: {who: foe, at_least: 15}}]
    flavor: The faster they come, the sooner they arrive.
  - name: Shadow Step
    type: upgrade
    value: 3
    icon: shadow-follower
    source: Spell
    effects: [{match: fastest_foe}]
    flavor: Right behind you.
  - name: Tanglefoot Bag
    type: upgrade
    value: 8
    icon: swap-bag
    source: Item
    effects: [{add: -6, who: one_foe, when: next_round}]
    flavor: It sets in about a minute.
  - name: Leaden Hour
    type: upgrade
    value: 13
    icon: weight
    source: Spell
    effects: [{multiply: 0.5, who: fastest_foe}]
    rarity: rare
    requires: {level: 7}
    max_copies: 1
    flavor: For one of you, this will be a very long afternoon.
  # With allies
  - name: Leg Up
    type: upgrade
    value: 8
    icon: stairs-goal
    source: Feat
    effects: [{add: 6, who: slowest_ally}]
    flavor: Mind my ear.
  - name: Follow My Lead
    type: upgrade
    value: 9
    icon: team-upgrade
    source: Feat
    effects:
      - {become: Vanguard, if: {who: ally, shows: Boost}}
      - {add: 2, who: allies, if: {who: ally, shows: Boost}}
    rarity: uncommon
    flavor: We did not rehearse this. Much.
  - name: Borrowed Time
    type: upgrade
    value: 10
    icon: extra-time
    source: Spell
    effects: [{extra_turn: 10, who: one_ally}]
    once: true
    rarity: rare
    requires: {level: 9}
    max_copies: 1
    flavor: I shall want that back.
  # Working the deck
  - name: Read the Signs
    type: upgrade
    value: 9
    icon: raven
    source: Spell
    effects: [{peek: 3}]
    flavor: The crows have opinions.
  - name: Shake Off the Rust
    type: upgrade
    value: 10
    icon: rusty-sword
    source: Feat
    effects: [{trash: 3}]
    once: true
    flavor: It all comes back to you.
  - name: First Light
    type: upgrade
    value: 13
    icon: sun
    source: Spell
    enters: add_only
    opens: true
    once: true
    rarity: uncommon
    max_copies: 1
    flavor: Dawn is never late.
  # Standing
  - name: Quick Recovery
    type: upgrade
    standing: true
    icon: leap
    source: Feat
    effects: [{redraw: true, if: {at_most: 5}}]
    rarity: uncommon
    max_copies: 1
    flavor: I meant to do that.
  - name: Ever Watchful
    type: upgrade
    standing: true
    icon: all-seeing-eye
    source: Feat
    effects: [{add: 2}]
    rarity: rare
    flavor: One eye open, even at breakfast.
  - name: Sworn Companion
    type: upgrade
    standing: true
    icon: heart-wings
    source: Feat
    effects: [{add: 3, if: {who: ally, at_least: 20}}]
    rarity: uncommon
    max_copies: 1
    flavor: Where you go, I am already going.
  - name: Danger Sense
    type: upgrade
    standing: true
    icon: awareness
    source: Feat
    effects: [{draw: 2}]
    rarity: legendary
    max_copies: 1
    flavor: Duck.
