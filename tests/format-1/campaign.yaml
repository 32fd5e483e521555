# Every field of format 1. Released versions must keep reading this the same way: add to it, never change it.
format: 1
cards:
  - name: Swift
    type: upgrade
    value: 19
    traits: [Vanguard]
    text: Step **5 feet**, then *strike*.
    flavor: Already moving.
    source: Feat
    icon: cat
    art: picture.png
    art_focus: 30% 20%
    art_fill: card
    copies: 2
    enters: replace_only
  - {name: Surge, type: upgrade, value: 3, traits: [Boost], enters: add_only, art: picture.png, art_fill: window}
  - {name: Keen, type: upgrade, value: 18, enters: replace_or_add}
  - {name: Mired, type: condition, value: -5, traits: [Fumble], until: freed}
  - {name: Dazzled, type: condition, value: 0}
  - {name: Dread, type: villain, value: 21, wins_ties: true, extra_turn: 10, commands_minions: true}
  - {name: Perfect Timing, type: starter, value: 20, traits: [Starter]}

characters:
  - name: Oda
    role: player
    level: 9
    agility: 15
    deck: [16, 17, 18, 20, {card: Swift, replaces: 19}]
    history:
      - {level: 10, agility: 16, gain: Keen, replaces: 18}
      - gain: Mired
      - level: 11
        lose: Swift
        gain: Surge
        replaces: none
    box: [17, 19, 20, Surge, {card: Keen, replaces: 18}]
    side: party
    initiative_bonus: 1
    dexterity: 2
    intelligence: 3
    wisdom: -1
    panache: 4
    advantage: true
    die_steps: 1
    plans:
      - {actions: [attack, leap], moves: false, weight: 2.5}
      - {actions: [spell]}
  - {name: Lich, role: villain, agility: 18, disadvantage: true, history: [{gain: Dread}]}
  - {name: Bran, retired: true}
  - {name: Rats, role: minion, agility: 2, count: 4}

encounters:
  - name: Crypt
    combatants:
      - Lich
      - Rats
      - {name: Oda, surprised: true, conditions: [Dazzled]}
      - {name: Rats, as: Tame rats, count: 2, side: party}

rules:
  deck: {reshuffle: every_round}
  d20: {reroll: true, ties: higher_bonus}
  declare: {die: 12, sided: true, reroll: false, sides: {foes: {initiative: 1, action: -1}}}
  points: {pool: 4d8, collapse_at: 3}
  dynamic: {bonus: tiebreak}
  phases: {held_die: current_phase}
  actions:
    leap: {die: 10, points: 2, disadvantage: true}

print:
  paper: a4
  size: 63x88mm
  layout: duplex
  orientation: portrait
  flip: short
  bleed: 1mm
  gutter: 2mm
  margin: 0.25in
  marks: lines
  back_offset: 1mm,-0.5mm
  split: true
  owner: false
  theme: modern

theme:
  colors:
    edge: "#101010"
    paper: "#fffaf0"
    text: "#202020"
    trim: "#b08d3c"
    starter: "#444444"
    upgrade: "#1f5c63"
    condition: "#5c1f63"
    villain: "#7a1414"
    back_edge: "#101010"
    player_back: "#1f3c63"
    villain_back: "#631f1f"
  fonts: {title: font.ttf, number: font.ttf, text: font.ttf, bold: font.ttf, italic: font.ttf, bold_italic: font.ttf}
  backs: {player: picture.png, villain: picture.png}
  labels:
    starter: Départ
    upgrade: Atout
    condition: État
    villain: Vilain
    boost: Élan
    vanguard: En tête
    fumble: Bévue
    starter_reminder: Perd les égalités.
    boost_reminder: Piochez et ajoutez.
    vanguard_reminder: Agissez en premier.
    fumble_reminder: Agissez en dernier.
    wins_ties: Gagne les égalités.
    extra_turn: Rejoue %s plus bas.
    commands_minions: Les sbires suivent.
    until_drawn: Part une fois piochée.
    until: "Reste : %s."
    replace_only: Doit remplacer.
    add_only: Ne remplace jamais.
    player_back: Joueur
    villain_back: Vilain
    starter_titles: [Un, Deux, Trois, Quatre, Cinq, Six, Sept, Huit, Neuf, Dix, Onze, Douze, Treize, Quatorze,
      Quinze, Seize, Dix-sept, Dix-huit, Dix-neuf, Vingt]
