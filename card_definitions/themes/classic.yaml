# The back is in printed decks, and must never change.
themes:
  - name: classic
    description: Heraldic fantasy, in gold and parchment.
    documents: ornate
    colors:
      edge: "#16131b"
      paper: "#f5ecd6"
      text: "#221a17"
      trim: "#dcb661"
      # Starters warm from moss through dusk to dawn as their numbers rise.
      starter: "#4c6141 to #35635f to #46597c to #7a5560 to #9a6534"
      upgrade: "#1b4f9c"
      condition: "#a8741a"
      villain: "#9a1420"
      handout: "#6b4a2f"
      back_edge: "#16131b"
      player_back: "#17566e"
      villain_back: "#8a1220"
      metal: trim
      deep: main 62% black
      panel: paper
      ink: text
      emblem: metal 35% white
      plate: paper
      plinth_fill: deep
    when:
      - {only: {type: starter}, colors: {metal: "trim 72% #d8d6cc", emblem: main 55% black}}
      - {only: {type: starter}, colors: {plinth_fill: main 15% black}}
      - {only: {type: starter, role: villain}, colors: {plinth_fill: main 80% black, main: "starter 78% #4d4450", emblem: paper 14% main}}
      - {only: {type: starter, role: villain}, unless: {has: blank}, colors: {panel: main 66% black, ink: paper}}
      - {only: {type: upgrade, source: Spell}, colors: {main: "upgrade 30% #5a2fb0"}}
      - {only: {type: upgrade, source: Item}, colors: {main: "upgrade 45% #08707c"}}
      - {only: {type: condition}, colors: {metal: "trim 70% #d6cfae", deep: main 74% black, emblem: main 84% black, plinth_fill: "main 62% #ffd24d"}}
      - {only: {type: villain}, colors: {metal: "trim 55% #e0763f", plinth_fill: main 45% black}}
      - {only: {type: villain}, unless: {has: blank}, colors: {panel: main 78% black, ink: paper, plate: main 78% black}}
      - {only: {type: handout}, colors: {emblem: main 45% black}}
      - {only: {has: kind}, colors: {emblem: metal 35% white}}
      - {only: {trait: Boost}, colors: {plate: paper}}
      - {only: {trait: Vanguard}, colors: {plate: "trim 45% #ffe066"}}
      - {only: {trait: Fumble}, colors: {plate: edge}}
    fonts:
      title: Cinzel_700Bold
      number: SourceSerif4_900Black
      text: SourceSerif4_400Regular
      bold: SourceSerif4_700Bold
      italic: SourceSerif4_400Regular_Italic
      bold_italic: SourceSerif4_700Bold_Italic
    labels:
      starter_titles: [The Snail, The Sloth, The Tortoise, The Toad, The Hedgehog, The Badger, The Bison, The Bear, The Boar, The Ram,
        The Serpent, The Owl, The Wolf, The Fox, The Stag, The Lynx, The Hare, The Stallion, The Raven, The Falcon]
      villain_titles: [The Ooze, The Maggot, The Shambler, The Mummy, The Golem, The Troll, The Ogre, The Skeleton, The Scorpion, The Spider,
        The Minotaur, The Cyclops, The Gargoyle, The Goblin, The Werewolf, The Harpy, The Vampire, The Wraith, The Wyvern, The Dragon]
    emblems:
      starters: [snail, sloth, tortoise, toad, hedgehog, badger, bison, polar-bear, boar, ram,
        snake, owl, wolf, fox, stag, lynx, hare, horse, raven, falcon]
      villain_starters: [slime, maggot, shambling-zombie, mummy-head, rock-golem, troll, ogre, skeleton, scorpion, spider,
        minotaur, cyclops, gargoyle, goblin, werewolf, harpy, vampire, spectre, wyvern, spiked-dragon-head]
      upgrade: winged-sword
      condition: broken-heart
      villain: horned-skull
      handout: scroll

    front:
      - {id: card, color: edge}
      - id: window
        shape: niche
        in: safe
        box: [-1, -1, 100%+2, 100%-83]
        tight: [-1, -1, 100%+2, 68-23pt]
        color: main
        when: &windows
          - {only: {type: starter}, unless: {has: long_text}, shape: arch}
          - {only: {type: condition}, shape: ruin}
          - {only: {type: villain}, shape: horned}
          - {only: {type: standing}, shape: ellipse}
      # The window is shared out: the picture above and the number's plinth below or, over long text, side by side.
      - id: picture-zone
        shape: rectangle
        in: window
        box: [0, 0, 100%, 100%-53]
        when:
          - {only: {has: long_text}, box: [66, 0, 100%-66, 100%], tight: [68+31pt, 0, 100%-68-31pt, 100%]}
          - {only: {type: [handout, standing]}, box: [0, 0, 100%, 100%], tight: [0, 0, 100%, 100%]}
      - id: crest
        shape: rectangle
        in: picture-zone
        box: [50%-47, 4, 94, 100%-7]
        when:
          - {only: {type: [condition, villain]}, box: [50%-47, 7, 94, 100%-10]}
          - {only: {has: long_text}, box: [5, 14, 100%-12, 100%-20], tight: [3, 7, 100%-24, 100%-10]}
          - {only: {type: handout}, box: [50%-58, 12%, 116, 76%], tight: [50%-20, 3, 40, 100%-6]}
          - {only: {type: standing}, box: [50%-50, 15%, 100, 70%], tight: [50%-20, 3, 40, 100%-6]}

      # The scene: a dawn, a blaze of glory, a cracked wall, a furnace.
      - {id: sky, part: fade, in: picture-zone, clip: window, color: main 56% paper, accent: paper 18% trim, only: {type: [starter, handout]},
         when: [{only: {role: villain, type: starter}, color: main 45% black, accent: "villain 45% #ff7a3c"}]}
      - {id: sun, part: rays, in: crest, clip: window, box: [50%-200, 50%-200, 400, 400], color: paper 25% white, count: 36, only: {type: handout}}
      - {id: far-hills, part: peaks, in: picture-zone, clip: window, box: [0, 100%-56, 100%, 56], color: main 42% paper, accent: main 58% paper, count: 5,
         only: {type: starter}, when: [{only: {variant: 2}, part: hills, count: 4, radius: 20, box: [0, 100%-48, 100%, 48]}, {only: {variant: 3}, count: 7},
           {only: {role: villain}, part: peaks, box: [0, 100%-48, 100%, 48], radius: 50, color: main 25% villain 35% black, accent: main 40% villain}]}
      - {id: trees, part: pines, in: picture-zone, clip: window, box: [0, 100%-34, 100%, 26], color: main 15% paper, count: 22, only: {type: starter},
         when: [{only: {role: villain}, color: main 66% black}]}
      - {id: near-hills, part: hills, in: picture-zone, clip: window, box: [0, 100%-15, 100%, 15], color: main 15% black, count: 3, radius: 9, only: {type: starter},
         when: [{only: {role: villain}, color: main 80% black}]}
      - id: light
        part: glow
        in: crest
        clip: window
        box: [50%-135, 50%-135, 270, 270]
        radius: 22
        color: main 16% white
        accent: main 70% black
        only: {type: [upgrade, condition, villain]}
        when:
          - {only: {type: condition}, color: "main 88% #fff3c4", accent: "main 50% #ffc93a"}
          - {only: {type: villain}, color: "main 12% #ff5a1f", accent: main 92% black, box: [50%-125, 50%-125, 250, 250]}
      - id: pattern
        part: rays
        in: crest
        clip: window
        box: [50%-200, 50%-200, 400, 400]
        color: main 12% white
        accent: main 50% metal
        only: {type: [upgrade, condition, villain]}
        when:
          - {only: {type: upgrade, variant: 2}, part: chevrons, count: 30, weight: 5, radius: 150, color: main 25% black}
          - {only: {type: upgrade, variant: 3}, part: scales, in: window, box: [0, 0, 100%, 100%], count: 9, color: main 30% black}
          - {only: {type: upgrade, source: Spell}, part: rings, in: crest, box: [50%-100, 50%-100, 200, 200], count: 9, radius: 44, weight: 0.5, color: main 45% metal}
          - {only: {type: upgrade, source: Item}, part: lattice, in: window, box: [0, 0, 100%, 100%], count: 9, color: main 28% black, accent: metal}
          - {only: {type: condition}, part: cracks, box: [50%-90, 50%-90, 180, 180], color: main 12% black, count: 11}
          - {only: {type: condition, variant: 2}, count: 9}
          - {only: {type: condition, variant: 3}, count: 13}
          - {only: {type: villain}, shape: star, box: [50%-120, 50%-120, 240, 240], count: 14, radius: 92, color: main 42% black}
      - {id: sparks, part: stars, in: window, clip: window, color: metal 30% white, count: 44, radius: 3.4, only: {type: upgrade, source: Spell},
         when: [{only: {variant: 2}, count: 47}, {only: {variant: 3}, count: 52}]}
      - {id: fire, part: flames, in: picture-zone, clip: window, box: [0, 100%-32, 100%, 40], color: "main 25% #ff5a1f", only: {type: villain}}
      - {id: embers, part: flames, in: picture-zone, clip: window, box: [0, 100%-16, 100%, 22], color: main 80% black, count: 15, only: {type: villain}}
      - {id: aura, part: glow, in: window, clip: window, box: [50%-135, 50%-135, 270, 270], radius: 16, color: main 22% white, accent: main 55% black, only: {has: kind}}
      - {id: circle, part: rings, in: window, clip: window, box: [50%-110, 50%-110, 220, 220], count: 9, radius: 40, weight: 0.5, color: main 45% metal, only: {has: kind}}
      - id: emblem
        icon: "{icon}"
        in: crest
        color: emblem
        outline: deep 35% black
        weight: 2.6%
        unless: {has: art}
        when:
          - {only: {type: [starter, handout]}, outline: paper, weight: 1.8%}
          - {only: {has: kind}, outline: deep 35% black, weight: 2.6%}
          - {only: {type: starter, role: villain}, outline: main 80% black}
          - {only: {type: condition}, outline: "main 75% #fff3c4"}
      - {id: art, part: art, in: picture-zone, clip: window, only: {has: art}}
      - id: number-plinth
        shape: rectangle
        in: window
        clip: window
        box: [-2, 100%-53, 100%+4, 57]
        color: plinth_fill
        outline: metal
        weight: 1.2
        unless: {type: [handout, standing]}
        when:
          - {only: {has: long_text}, box: [-2, -2, 68, 100%+6], tight: [-2, -2, 70+31pt, 100%+6]}
          - {only: {has: full_art}, color: none, outline: none}
      - {id: frame, shape: niche, in: window, outline: metal, weight: 1.2, unless: {has: full_art}, when: *windows}

      # The number. Its plate's outline says the type or, before that, the trait.
      - id: setting
        shape: rectangle
        in: window
        box: [50%-31, 100%-50.5, 62, 47]
        when:
          - {only: {type: starter}, box: [50%-33, 100%-50, 66, 56]}
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [50%-37, 100%-51.5, 74, 48.5]}
          - {only: {trait: Boost}, unless: {trait: [Vanguard, Fumble]}, box: [50%-34, 100%-51.5, 68, 48.5]}
          - {only: {has: full_art}, box: [0, 100%-46, 56, 43]}
          - {only: {has: long_text}, box: [4, 100%-62, 58, 56], tight: [8+31pt, 100%-66+23pt, 56, 64-23pt]}
          - {only: {has: long_text, trait: [Boost, Vanguard, Fumble]}, box: [1, 100%-62, 64, 58], tight: [4+31pt, 100%-67+23pt, 64, 66-23pt]}
      - id: spray
        part: laurel
        in: setting
        box: [100%+1, 6%, 48%, 92%]
        repeat: mirrored
        color: metal
        outline: deep
        only: {type: [upgrade, condition, villain]}
        unless: {has: [full_art, long_text]}
        when:
          - {only: {type: condition}, part: thorns, color: main 84% black, outline: metal}
          - {only: {type: villain}, part: bat-wing, box: [100%-2, 4%, 70%, 88%], color: main 80% black, outline: metal}
          - {only: {rarity: [rare, legendary], type: upgrade}, part: wing, box: [100%, 4%, 62%, 86%], accent: metal 45% white}
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [98%, 10%, 42%, 86%]}
          - {only: {type: standing}, in: window, part: laurel, box: [74%, 46%, 25%, 54%], color: metal, outline: deep}
      - id: plate-rim
        shape: shield
        in: setting
        color: metal
        outline: deep 40% black
        weight: 1.6
        unless: {type: [handout, standing]}
        when: &plates
          - {only: {type: starter}, shape: scooped, radius: 9%}
          - {only: {type: condition}, shape: shard}
          - {only: {type: villain}, shape: barbed, radius: 7%}
          - {only: {trait: Boost}, shape: star, count: 12, radius: 10%}
          - {only: {trait: [Vanguard, Fumble]}, shape: arrow, radius: 36%}
          - {only: {trait: Fumble}, turn: 180}
      - {id: face, shape: rectangle, in: setting, box: [3.5%, 4%, 93%, 92%],
         when: [{only: {trait: [Boost, Vanguard, Fumble]}, box: [4%, 4%, 92%, 92%]}]}
      - {id: plate, shape: shield, in: face, color: plate, outline: deep 20% black, weight: 0.6, unless: {type: [handout, standing]}, when: *plates}
      - {id: boost, shape: star, count: 12, radius: 12%, in: setting, box: [27%, 59%, 46%, 36%], color: paper, outline: deep, weight: 0.6,
         only: {trait: Boost}, when: [{only: {trait: Fumble}, box: [27%, 47%, 46%, 36%]}, {unless: {trait: [Vanguard, Fumble]}, color: none, outline: none}]}
      - {id: order, text: "{order}", in: setting, box: [16%, 26%, 68%, 33%], font: number, size: [6pt, 30], caps: true, color: text on ground,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, box: [16%, 13%, 68%, 34%], color: paper on ground}]}
      - id: number
        part: number
        in: setting
        box: [15%, 13%, 70%, 74%]
        color: ink on ground
        when:
          - {only: {type: starter}, box: [13%, 12%, 74%, 64%], color: text on ground}
          - {only: {type: upgrade}, box: [16%, 11%, 68%, 73%]}
          - {only: {trait: Vanguard}, box: [35%, 66%, 30%, 21%], color: text on ground}
          - {only: {trait: Fumble}, box: [35%, 54%, 30%, 21%], color: paper on ground}
          - {only: {trait: Boost}, color: text on ground}
          - {only: {trait: Boost}, unless: {trait: [Vanguard, Fumble]}, box: [19%, 22%, 60%, 56%]}

      - {id: foot, shape: rectangle, in: safe, box: [-3, 100%-20, 100%+6, 23], radius: 4, color: edge, only: {has: full_art}}
      - id: panel
        shape: scooped
        radius: 4
        in: safe
        box: [-1, 100%-67, 100%+2, 56]
        tight: [-1, 66, 100%+2, 100%-77]
        color: panel
        outline: metal
        weight: 0.9
        when:
          - {only: {type: [starter, handout]}, shape: rectangle}
          - {only: {type: condition}, shape: chipped, radius: 1.8}
          - {only: {type: villain}, shape: bevelled}
      - {id: track, shape: ribbon, radius: -6, in: panel, box: [8, 13, 100%-16, 14], color: panel 10% main, outline: main 25% panel, weight: 0.6,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, box: [8, 18, 100%-16, 14], color: edge, outline: metal}]}
      - id: ribbon
        shape: ribbon
        radius: 5
        in: safe
        box: [-4, 100%-85.5, 100%+8, 20]
        tight: [-4, 66-23pt, 100%+8, 23pt+1.5]
        color: deep
        outline: metal
        weight: 0.9
        when:
          - {only: {type: [starter, handout]}, shape: rectangle, radius: 6}
          - {only: {type: condition}, shape: bevelled, radius: 3}
          - {only: {type: villain}, shape: ribbon, radius: -5}
          - {only: {type: standing}, shape: ribbon, radius: 5, color: metal 35% white, outline: deep}
          - {only: {has: blank}, color: paper}
      - {id: gem, shape: star, count: 4, radius: 2.2, in: ribbon, box: [100%-13, 50%-4.5, 7, 9], repeat: mirrored, color: "#d9dee6",
         only: {rarity: [uncommon, rare, legendary]}, when: [{only: {rarity: rare}, color: "#ffd75e"}, {only: {rarity: legendary}, color: "#ff8a3d", count: 8},
           {only: {type: standing}, color: deep}]}
      - {id: title, text: "{name}", in: ribbon, box: [13.5, 0.7, 100%-27, 100%-1.4], font: title, size: [7pt, 12.5], color: paper on ground,
         outline: deep, when: [{only: {has: blank}, outline: none}, {only: {type: standing}, color: text on ground, outline: none}]}
      - {id: rules, part: rules, in: panel, box: [5.5, 3.8, 100%-11, 100%-6], tight: [5.5, 3, 100%-11, 100%-5.2], size: [7pt, 9.5], color: ink on ground, accent: main 20% black on ground 6,
         when: [{only: {type: villain}, accent: metal 15% white on ground 7}, {only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [5.5, 30, 100%-11, 100%-35], tight: [5.5, 30, 100%-11, 100%-33]},
           {only: {type: starter, role: villain}, unless: {has: [text, flavor, blank]}, box: [5.5, 33, 100%-11, 100%-36], tight: [5.5, 33, 100%-11, 100%-36]}]}
      - {id: gauge, part: gauge, in: track, box: [7, 3, 100%-14, 8], weight: 0.6, radius: 4, color: main 15% black, accent: panel 28% main,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, color: "villain 45% #ff7a3c", accent: main}]}
      - {id: footer, part: footer, in: safe, box: [3, 100%-9.8, 100%-6, 9.6], color: metal 25% white on ground}

      - {id: corner-plate, shape: rectangle, in: safe, box: [-3, -3, 29, 20], radius: 4, color: edge, outline: metal, weight: 0.6,
         only: {has: full_art}, unless: {type: [handout, standing]}}
      - {id: corner-flag, shape: rectangle, in: safe, box: [-3, -3, 6+31pt, 23+6pt], radius: 3, color: plate, outline: metal,
         only: {trait: [Vanguard, Fumble]}}
      - {id: corner-order, text: "{order}", in: corner-flag, box: [3, 3+1.3pt, 100%-6, 2+5pt], font: number, size: [6pt, 10], caps: true, color: text on ground,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, color: paper on ground}]}
      - id: corner
        part: number
        in: safe
        box: [0.5, 0.5, 22, 13]
        color: metal 25% white on ground
        when:
          - {only: {trait: [Vanguard, Fumble]}, in: corner-flag, box: [3, 100%-15, 100%-6, 11], color: text on ground}
          - {only: {trait: Fumble}, color: paper on ground}
      - id: mark
        icon: chevrons
        in: safe
        box: [100%-19, 1, 15, 15]
        color: metal 25% white on edge 3
        when:
          - {only: {type: starter}, icon: hourglass}
          - {only: {type: condition}, icon: blood}
          - {only: {type: villain}, icon: skull}
          - {only: {type: handout}, icon: feather}
          - {only: {has: kind}, icon: "{icon}"}
          - {only: {type: standing}, icon: pin}
          - {only: {has: full_art}, outline: edge}

    back:
      - {id: burst, part: starburst, color: player_back, accent: back_edge, outline: trim,
         when: [{only: {role: villain}, part: spikes, color: villain_back, outline: "trim 55% #e0763f"}]}
      - {id: medallion, part: compass, color: trim, accent: player_back 62% black,
         when: [{only: {role: villain}, part: eye, color: "trim 55% #e0763f", accent: villain_back 62% black}]}
      - id: banner
        part: banner
        repeat: turned
        color: trim 50% white on player_back 62% black
        accent: player_back 62% black
        outline: trim
        when:
          - only: {role: villain}
            color: "trim 55% #e0763f 50% white on villain_back 62% black"
            accent: villain_back 62% black
            outline: "trim 55% #e0763f"

    tuck_box:
      - {id: plaque, shape: scooped, radius: 9, box: [9, 26, 100%-18, 100%-35], color: owner, when: [{only: {type: handout}, box: [9, 9, 100%-18, 100%-18]}]}
      - {id: crest-place, shape: rectangle, in: plaque, box: [22%, 10%, 56%, 48%], when: [{only: {type: handout}, box: [22%, 17%, 56%, 44%]}]}
      - {id: light, part: glow, in: crest-place, clip: plaque, box: [50%-150, 50%-150, 300, 300], radius: 20, color: owner 10% white, accent: owner 65% black}
      - {id: rays, part: rays, in: crest-place, clip: plaque, box: [50%-250, 50%-250, 500, 500], color: owner 12% white, accent: owner 50% trim}
      - {id: frame, shape: scooped, radius: 9, in: plaque, outline: trim, weight: 1.3}
      - {id: laurel, part: laurel, in: crest-place, box: [84%, 28%, 42%, 82%], repeat: mirrored, color: trim, outline: owner 70% black}
      - {id: crest, icon: winged-sword, in: crest-place, color: trim 35% white, outline: owner 75% black, weight: 2.5,
         when: [{only: {role: villain}, icon: crowned-skull}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: foot, shape: scooped, radius: 4, in: plaque, box: [16, 80%, 100%-32, 13%], color: paper, outline: trim, only: {has: owner}}
      - {id: ribbon, shape: ribbon, in: plaque, box: [-6, 65%, 100%+12, 18%], color: owner 70% black, outline: trim, weight: 1.1,
         when: [{only: {type: handout}, box: [-4, 70%, 100%+8, 30]}]}
      - {id: name, text: "{owner}", in: ribbon, box: [14, 2, 100%-28, 100%-4], font: title, size: [6pt, 21], color: paper on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: foot, box: [6, 28%, 100%-12, 66%], font: title, size: [6pt, 10], only: {has: owner}}
