themes:
  - name: broadside
    description: Horror. A woodcut poster in bone, soot and blood.
    documents: plain
    colors:
      edge: "#e9dfc6"
      paper: "#f8f2e1"
      text: "#1b1613"
      trim: "#9c1612"
      starter: "#4a4038"
      upgrade: "#a81c15"
      condition: "#9b9484"
      villain: "#b01812"
      handout: "#7a5a34"
      back_edge: "#17120f"
      player_back: "#b89f6e"
      villain_back: "#b01812"
      card: edge
      cut: card 22% text
      emblem: text
      plate: card
      figure: trim
      band: text
      strip: paper
      ink: text
    when:
      - {only: {type: starter, role: villain}, colors: {emblem: villain 30% black, figure: text}}
      - {only: {type: upgrade}, colors: {cut: main, plate: main 12% black, figure: paper}}
      - {only: {type: condition}, colors: {card: main, cut: main 38% text, plate: edge, figure: text}}
      - {only: {type: villain}, colors: {card: text, cut: main, emblem: edge, plate: text, figure: paper, band: main 12% black, strip: text 6% paper, ink: paper}}
      - {only: {type: handout}, colors: {card: edge 18% main}}
      - {only: {has: kind}, colors: {card: edge 12% main, cut: main, band: main on paper 6}}
      - {only: {trait: Boost}, colors: {plate: paper, figure: text}}
      - {only: {trait: Vanguard}, colors: {plate: paper, figure: text}}
      - {only: {trait: Fumble}, colors: {plate: text 14% paper, figure: paper}}
      - {only: {has: blank}, colors: {plate: paper, band: edge, strip: paper, ink: text}}
    fonts:
      title: GrenzeGotisch_700Bold
      number: GrenzeGotisch_900Black
      order: SourceSerif4_900Black
      text: Alegreya_400Regular
      bold: Alegreya_700Bold
      italic: Alegreya_400Regular_Italic
      bold_italic: Alegreya_700Bold_Italic
    labels:
      starter_titles: [The Coffin, The Shackles, The Spade, The Candle, The Sleepless, The Rosary, The Key, The Bell, The Lantern, The Doctor,
        The Hound, The Torch, The Stake, The Black Cat, The Owl, The Pistol, The Moth, The Crow, The Scream, The Dawn]
      villain_titles: [The Worm, The Risen, The Doll, The Scarecrow, The Gallows, The Drowned, The Butcher, The Rat, The Widow, The Cultist,
        The Grasp, The Witch, The Maw, The Watcher, The Wolf, The Bat, The Count, The Ghost, The Devil, The Reaper]
    emblems:
      starters: [coffin, manacles, spade, candle, tired-eye, prayer-beads, skeleton-key, bell, lantern, plague-doctor-profile,
        dog, torch, heart-stake, cat, barn-owl, blunderbuss, butterfly, raven, screaming, sunrise]
      villain_starters: [leeching-worm, rising-dead, voodoo-doll, scarecrow, gibbet, tentacled-skull, meat-cleaver, rat, spider, cultist,
        monster-grasp, witch-face, maw, beast-eye, werewolf, bat, vampire, ghost, demon-skull, reaper]
      upgrade: ritual-dagger
      condition: wound
      villain: horned-skull
      handout: scroll

    front:
      - {id: card, color: card}
      - {id: poster, shape: rectangle, box: [0, 0, 100%, 100%-9pt-78], tight: [0, 0, 100%, 78-14pt]}
      # The picture has the block to itself. A standing card's is a niche in a wall, between two candles.
      - {id: wall, shape: rectangle, in: poster, color: band, only: {type: standing}}
      - id: block
        shape: rectangle
        in: poster
        box: [9pt+62, 0, 100%-9pt-62, 100%]
        when:
          - {only: {type: handout}, box: [0, 0, 100%, 100%]}
          - {only: {type: standing}, shape: arch, box: [50%-59, 9pt+1, 118, 100%-9pt-1], color: card}
      - id: crest
        shape: rectangle
        in: block
        box: [0, 7pt, 100%-3pt, 100%-7pt-16]
        when: [{only: {type: handout}, box: [9pt, 9pt, 100%-18pt, 100%-9pt-18]}, {only: {type: standing}, box: [10, 17%, 100%-20, 83%-17], tight: [10, 4, 100%-20, 100%-18]}]
      - id: pattern
        part: engraving
        in: crest
        clip: poster
        box: [50%-150, 50%-150, 300, 300]
        radius: 30
        count: 84
        weight: 1.5
        color: cut
        when:
          - {only: {type: starter}, weight: 1.5, radius: 44, count: 80}
          - {only: {type: upgrade}, weight: 3, count: 76}
          - {only: {type: upgrade, variant: 2}, count: 48, weight: 5}
          - {only: {type: upgrade, variant: 3}, count: 110, weight: 2.2}
          - {only: {type: upgrade, source: Spell}, part: rings, count: 26, radius: 8, weight: 3}
          - {only: {type: upgrade, source: Item}, part: halftone, in: poster, box: [0, -60%, 100%, 160%], count: 20}
          - {only: {type: condition}, part: rain, in: poster, box: [0, 0, 100%, 100%], count: 190, weight: 0.9}
          - {only: {type: villain}, weight: 3.2, count: 60}
          - {only: {has: kind}, weight: 2.6, count: 64}
          - {only: {type: standing}, clip: block}
      - {id: emblem, icon: "{icon}", in: crest, color: emblem, outline: card, weight: 2.6%, unless: {has: art}}
      - {id: grain, part: speckle, in: poster, count: 200, radius: 0.9, color: card, unless: {has: art}}
      - {id: art, part: art, in: block, only: {has: art}, when: [{only: {type: standing}, clip: block}]}
      - {id: rule, shape: torn, radius: 1, in: block, box: [-2, -12, 4.5, 100%+12], color: band, only: {has: art}, unless: {type: [handout, standing]}, when: [{only: {has: full_art}, color: none}]}
      - {id: niche, shape: arch, in: block, box: [-3, -3, 100%+6, 100%+3], outline: edge, weight: 1.6, only: {type: standing}}
      - {id: candles, icon: candle, in: poster, box: [50%-92, 100%-52, 36, 40], tight: [50%-88, 100%-42, 28, 30], repeat: mirrored, color: edge, only: {type: standing}}
      - {id: wound, path: M0 42L22 50L41 40L63 56L80 47L100 52L79 55L62 64L41 52L21 62L0 58Z, in: seam, turn: 14, color: trim 30% black, only: {type: condition}, unless: {has: [long_text, full_art]},
         when: [{only: {trait: [Vanguard, Fumble]}, color: none}, {only: {type: standing}, color: none}]}
      - {id: seam, part: stitches, in: poster, box: [-6, 70%, 9pt+58, 14], turn: 14, count: 6, weight: 1.6, color: text, only: {type: condition}, unless: {has: [long_text, full_art]},
         when: [{only: {trait: [Vanguard, Fumble]}, shape: rectangle, color: none}, {only: {type: standing}, shape: rectangle, color: none}]}

      # The number is bare, sealed, stitched on or reversed; or else in a chain, on a raised blade or on a tombstone.
      - id: setting
        shape: rectangle
        in: safe
        box: [-4, -4, 64, 70]
        tight: [-3, -3, 70-23pt, 70-23pt]
        when:
          - {only: {trait: Boost}, box: [-3, -3, 62, 62], tight: [-3, -3, 70-23pt, 70-23pt]}
          - {only: {trait: Vanguard}, box: [-3, -3, 58, 68], tight: [-3, -3, 58, 58-26pt]}
          - {only: {trait: Fumble}, box: [-3, -3, 58, 62], tight: [-3, -3, 58, 58-26pt]}
      - id: corner-flag
        path: M0 0C4 5 8 6 14 6H86C92 6 96 5 100 0V46C96 51 92 52 86 52H59L57 78C70 82 68 100 50 100C32 100 30 82 43 78L41 52H14C8 52 4 51 0 46Z
        in: setting
        box: [0, 100%-3, 100%, 48]
        color: plate
        outline: text
        weight: 1.8
        only: {trait: [Vanguard, Fumble]}
        when:
          - {only: {trait: Fumble}, path: M0 0H100V100H0Z, box: [0, 100%, 100%, 26], outline: paper, weight: 1.4}
          - {only: {has: long_text}, path: M0 0H100V100H0Z, box: [0, 100%, 100%, 22], tight: [0, 100%, 100%, 6pt+7], weight: 1.2}
      - id: plate
        shape: torn
        radius: 3
        in: setting
        color: plate
        unless: {type: [handout, standing]}
        when:
          - {only: {type: starter}, unless: {has: [full_art, blank]}, color: none}
          - {only: {type: upgrade}, path: "M50 0C62 0 64 5 74 6C86 8 88 18 93 26C100 36 98 44 99 53C101 66 94 72 90 81C84 92 74 92 65 97C54 102 46 98 37 98C24 97 20 90 13 83C4 75 4 66 1 56C-2 44 4 38 6 29C10 16 18 14 26 8C35 2 42 0 50 0Z", outline: card, weight: 2.5}
          - {only: {type: condition}, radius: 2, count: 3, outline: text, weight: 0.8}
          - {only: {type: villain}, count: 5, outline: edge, weight: 1.2}
          - {only: {trait: Boost}, shape: ellipse, outline: none}
          - {only: {trait: Vanguard}, path: M50 0C72 10 92 22 93 44L88 100H12L7 44C8 22 28 10 50 0Z, outline: text, weight: 1.8}
          - {only: {trait: Fumble}, path: M5 100V30C5 20 11 17 19 17C24 5 36 0 50 0C64 0 76 5 81 17C89 17 95 20 95 30V100Z, outline: paper, weight: 1.4}
      - {id: fuller, path: M41 57L59 62M42 66L58 71M43 78H57, in: corner-flag, outline: text, weight: 1.2, only: {trait: Vanguard}, unless: {has: long_text}}
      - {id: impression, shape: ellipse, in: setting, box: [6%, 6%, 88%, 88%], outline: plate 30% black, weight: 1.2, only: {type: upgrade}, unless: {trait: [Boost, Vanguard, Fumble]},
         when: [{only: {type: standing}, outline: none}]}
      - {id: thread, part: stitches, in: setting, box: [4%, -3, 92%, 7], count: 6, color: trim, only: {type: condition}, unless: {trait: [Boost, Vanguard, Fumble]},
         when: [{only: {type: standing}, shape: rectangle, color: none}]}
      - {id: lower-thread, part: stitches, in: setting, box: [4%, 100%-4, 92%, 7], count: 7, color: trim, only: {type: condition}, unless: {trait: [Boost, Vanguard, Fumble]},
         when: [{only: {type: standing}, shape: rectangle, color: none}]}
      # On a blade or a tombstone the chain is a shackle at its foot, clear of the number and the word.
      - {id: chain, part: chain, in: setting, box: [2%, 2%, 96%, 96%], count: 8, color: text, outline: paper, only: {trait: Boost}, unless: {type: standing},
         when: [{only: {trait: Vanguard}, in: corner-flag, box: [50%-13, 100%-6, 26, 26], count: 4, weight: 2},
           {only: {trait: Fumble}, in: corner-flag, box: [50%-21, 100%+1, 42, 42], count: 5, weight: 2.2},
           {only: {trait: [Vanguard, Fumble], has: long_text}, in: corner-flag, box: [50%-14, 100%+3, 28, 28], tight: [50%-8, 100%+4, 16, 16], count: 4, weight: 1.6}]}
      - {id: order, text: "{order}", in: corner-flag, box: [3.2, 9%, 100%-6.4, 40%], font: order, size: [6pt, 20], caps: true, color: trim on ground,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, box: [3.2, 2, 100%-6.4, 100%-4], color: paper on ground},
           {only: {has: long_text}, box: [3.2, 1.2, 100%-6.4, 100%-2.4]}]}
      - id: number
        part: number
        in: setting
        box: [13%, 17%, 74%, 66%]
        color: figure on ground
        when:
          - {only: {type: starter}, box: [4.5, 5, 100%-8, 80%], outline: card, weight: 3}
          - {only: {type: upgrade}, box: [19%, 13.5%, 62%, 73%]}
          - {only: {trait: Boost}, box: [19%, 25%, 62%, 50%], outline: none}
          - {only: {trait: Vanguard}, box: [23%, 32%, 54%, 56%]}
          - {only: {trait: Fumble}, box: [23%, 26%, 54%, 62%]}

      - {id: foot, shape: rectangle, box: [0, 100%-9pt-20, 100%, 9pt+20], color: card}
      - {id: band, shape: torn, radius: 3.5, count: 2, box: [-24, 100%-9pt-92, 100%+48, 34], tight: [-24, 65-14pt, 100%+48, 23pt+13], color: band}
      - {id: strip, shape: torn, radius: 3, count: 7, box: [-24, 100%-9pt-67, 100%+48, 57], tight: [-24, 70+9pt, 100%+48, 100%-80-18pt], color: strip}
      - {id: gem, icon: cursed-star, in: band, box: [24+9pt, 9, 10, 10], repeat: mirrored, color: edge, only: {rarity: [uncommon, rare, legendary]},
         when: [{only: {rarity: uncommon}, icon: star}, {only: {rarity: legendary}, icon: crown}]}
      - {id: corner-order, text: "{order}", in: band, box: [36+9pt, 9, 26pt, 12], font: order, size: [6pt, 7.5], caps: true, align: left, color: edge on ground,
         only: {trait: [Vanguard, Fumble]}, unless: {has: long_text}, when: [{only: {rarity: common}, box: [25+9pt, 9, 11+26pt, 12]}]}
      - {id: title, text: "{name}", in: band, box: [25+9pt, 3.8, 100%-50-18pt, 100%-13], font: title, size: [7pt, 18.5], color: paper on ground,
         when: [{only: {rarity: [uncommon, rare, legendary]}, box: [36+9pt, 3.8, 100%-72-18pt, 100%-13]},
           {only: {trait: [Vanguard, Fumble]}, unless: {has: long_text}, box: [36+35pt, 3.8, 100%-72-44pt, 100%-13]},
           {only: {trait: [Vanguard, Fumble], rarity: common}, unless: {has: long_text}, box: [36+35pt, 3.8, 100%-61-44pt, 100%-13]}]}
      - {id: rules, part: rules, in: strip, box: [25+9pt, 3.4, 100%-50-18pt, 100%-6.8], size: [8, 10], color: ink on ground, accent: trim on ground 5.5,
         when: [{only: {has: long_text}, size: [7pt, 10]}, {only: {type: handout}, size: [7pt, 10]},
           {only: {type: villain}, accent: "#f0775e on ground 5.5"}, {only: {has: kind}, accent: main on ground 6},
           {only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [25+9pt, 33, 100%-50-18pt, 100%-37]}]}
      - {id: gauge, part: gauge, in: strip, box: [50%-62, 14, 124, 15], weight: 4.2, color: text, accent: strip 14% text,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, box: [50%-62, 17, 124, 15], color: trim}]}
      - {id: footer, part: footer, in: safe, box: [1, 100%-9.8, 100%-2, 9.6], size: [6pt, 7], color: text on ground, when: [{only: {type: villain}, color: edge on ground}]}

    back:
      - {id: pattern, part: engraving, clip: halo, box: [50%-110, 50%-110, 220, 220], radius: 44, count: 45, weight: 2.2, color: owner, repeat: turned}
      - {id: halo, shape: star, count: 26, radius: 5, box: [8+7pt, 8+7pt, 100%-16-14pt, 100%-16-14pt]}
      - {id: moon, shape: star, count: 16, radius: 4, box: [50%-52, 50%-52, 104, 104], color: owner, outline: back_edge, weight: 3}
      - {id: night, shape: ellipse, in: moon, box: [9%, 9%, 82%, 82%], color: back_edge}
      - {id: lashes, shape: star, count: 18, radius: 16, in: moon, box: [12%, 12%, 76%, 76%], color: owner}
      - {id: eye, path: M0 50C20 -12 80 -12 100 50C80 112 20 112 0 50Z, in: moon, box: [-8%, 27%, 116%, 46%], color: edge, outline: back_edge, weight: 3.5}
      - {id: iris, shape: ellipse, box: [50%-20, 50%-20, 40, 40], color: owner, outline: back_edge, weight: 2.5}
      - {id: veins, shape: star, count: 20, radius: 10, in: iris, box: [6%, 6%, 88%, 88%], color: back_edge, only: {role: player}}
      - {id: pupil, shape: star, count: 4, radius: 5, in: iris, box: [50%-7, 50%-8, 14, 16], color: edge,
         when: [{only: {role: villain}, path: M50 0C115 30 115 70 50 100C-15 70 -15 30 50 0Z, box: [50%-6, 0, 12, 100%], color: back_edge}]}
      - {id: strip, shape: torn, radius: 3, count: 4, box: [50%-70, 50%-92, 140, 29], color: edge, outline: back_edge, weight: 1.5, repeat: turned,
         when: [{only: {role: villain}, color: owner}]}
      - {id: deck, text: "{deck}", in: strip, box: [7, 4, 100%-14, 100%-8], font: title, size: [6pt, 18], repeat: turned,
         when: [{only: {role: villain}, color: paper on ground}]}

    tuck_box:
      - {id: card, color: edge}
      - {id: poster, shape: rectangle, box: [0, 0, 100%, 72%], when: [{only: {type: handout}, box: [10, 10, 100%-20, 68%]}]}
      - {id: pattern, part: engraving, in: poster, clip: poster, box: [50%-150, 55%-150, 300, 300], radius: 30, count: 76, weight: 3, color: owner 15% black}
      - {id: crest, icon: lantern, in: poster, box: [14%, 16%, 72%, 80%], color: text, outline: edge, weight: 3.5,
         when: [{only: {role: villain}, icon: skull}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: band, shape: torn, count: 2, box: [-24, 68%, 100%+48, 19%], color: text}
      - {id: name, text: "{owner}", in: band, box: [26+9pt, 5, 100%-52-18pt, 100%-10], font: title, size: [6pt, 32], color: paper on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: safe, box: [4, 91%, 100%-8, 8%], font: title, size: [6pt, 14], color: trim on ground, only: {has: owner}}
