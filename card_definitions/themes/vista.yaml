themes:
  - name: vista
    description: Art first. A landscape, with the number in the sun.
    documents: plain
    colors:
      edge: "#f7f0df"
      paper: "#f7f0df"
      text: "#26211f"
      trim: "#f2bf4b"
      starter: "#5d8a94 to #5a927c to #6c9460 to #97995a"
      upgrade: "#2450a8"
      condition: "#a97c2c"
      villain: "#b8331c"
      handout: "#6d6aa0"
      back_edge: "#1b2a3a"
      player_back: "#2f6f8f"
      villain_back: "#a82e1c"
      sky: main 52% white
      haze: paper 20% trim
      land: main 68% black
      sun: "#fffaf0"
      figure: land
      panel: paper
      ink: text
    when:
      - {only: {type: starter, role: villain}, colors: {main: "#4f4660 to #69404c", sky: main 8% black, haze: "#e9a184", sun: "#f3ddc6", land: main 78% black}}
      - {only: {type: upgrade, source: Spell}, colors: {main: "upgrade 40% #5a35a8"}}
      - {only: {type: upgrade, source: Item}, colors: {main: "upgrade 45% #0e7a8c"}}
      - {only: {type: upgrade}, colors: {sky: main 48% black, haze: "main 55% #b9d4ff", sun: trim 12% white, land: main 74% black}}
      - {only: {type: condition}, colors: {sky: "main 50% #cfc6a8", haze: "main 85% #f9e6ae", land: main 70% black, sun: main 66% black, figure: paper}}
      - {only: {type: condition}, unless: {has: blank}, colors: {panel: main 42% paper, ink: text 50% black}}
      - {only: {has: kind}, colors: {sky: main 12% white, haze: paper 12% main, land: main 55% black on paper 9}}
      - {only: {type: villain}, colors: {sky: main 90% black, haze: "main 70% #ff9a33", sun: main 92% black, figure: paper, land: main 90% black}}
      - {only: {type: villain}, unless: {has: blank}, colors: {panel: main 76% black, ink: paper}}
      - {only: {trait: Boost}, colors: {sun: "#fffaf0", figure: land}}
      - {only: {trait: Vanguard}, colors: {sun: trim 45% white, figure: land}}
      - {only: {trait: Fumble}, colors: {sun: "#9e2a1c", figure: paper}}
      - {only: {has: blank}, colors: {sun: paper}}
    fonts:
      title: Fraunces_700Bold
      number: Fraunces_900Black
      text: AlegreyaSans_400Regular
      bold: AlegreyaSans_700Bold
      italic: AlegreyaSans_400Regular_Italic
      bold_italic: AlegreyaSans_700Bold_Italic
    labels:
      starter_titles: [Standing Stone, Old Oak, Toadstool, Snail's Pace, Grazing, Windmill, The Long Road, Wading Heron, Camel Train, Rising Smoke,
        Under Sail, Kite String, Foraging, Fox Trot, Running Deer, Hare's Dash, Full Gallop, On the Wing, Whirlwind, Shooting Star]
      villain_titles: [Boneyard, Dead Wood, Bramble, Mire Toad, Gibbet, Ruined Tower, Carrion Bird, Scorpion, Adder, Wild Boar,
        Ogre's Tread, Eruption, Raiders, Howling, Prowler, Night Wings, Wildfire, Black Rider, Tempest, Dragonflight]
    emblems:
      starters: [menhir, oak, mushroom, snail, sheep, windmill, hiking, heron, camel, campfire,
        sailboat, kite, squirrel, fox, stag, hare, pegasus, eagle, tornado, falling-star]
      villain_starters: [graveyard, dead-tree, thorns, toad, gibbet, tower-fall, vulture, scorpion, snake, boar,
        ogre, volcano, drakkar, wolf-howl, prowling-cat, bat, burning-tree, mounted-knight, storm, wyvern]
      upgrade: compass
      condition: dead-tree
      villain: dragon
      handout: chest

    front:
      - {id: card, color: panel}
      - {id: scene, shape: rectangle, box: [0, 0, 100%, 100%-9pt-58], tight: [0, 0, 100%, 9pt+74]}
      - {id: sky, part: fade, in: scene, box: [0, 0, 100%, 100%-22], color: sky, accent: haze, count: 40,
         when: [{only: {type: [upgrade, villain]}, box: [0, 0, 100%, 31%], accent: sky 62% haze},
           {only: {type: [upgrade, villain], has: long_text}, color: sky 40% haze}, {only: {has: kind}, box: [0, 0, 100%, 52%]}]}
      - {id: mist, shape: rectangle, in: scene, box: [0, 52%-0.5, 100%, 48%], color: haze, only: {has: kind}}
      # The light behind the emblem, which stands against it as a part of the land.
      - {id: dawn, part: fade, in: scene, box: [0, 30%, 100%, 32%], color: sky 62% haze, accent: trim 55% white, count: 32, only: {type: [upgrade, villain]},
         when: [{only: {type: villain}, accent: haze 40% trim}]}
      - {id: horizon, shape: rectangle, in: scene, box: [0, 62%-0.5, 100%, 38%], color: trim 55% white, only: {type: [upgrade, villain]}, when: [{only: {type: villain}, color: haze 40% trim}]}
      - id: setting
        shape: rectangle
        in: safe
        box: [-2, -2, 66, 66]
        when:
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [-1, -1, 52, 52]}
          - {only: {has: art}, box: [-2, -3, 46, 46]}
          - {only: {has: long_text}, box: [-1, -1, 54, 54], tight: [-1, -2, 66-23pt, 66-23pt]}
          - {only: {trait: [Vanguard, Fumble], has: long_text}, box: [-1, -1, 58, 60], tight: [-1, -3, 58, 70-23pt]}
      - id: weather
        part: clouds
        in: scene
        box: [44%, 5%, 70%, 24%]
        count: 3
        color: sky 55% white
        when:
          - {only: {role: villain}, color: sky 30% black}
          - {only: {variant: 2}, count: 4}
          - {only: {type: [upgrade, villain]}, part: stars, box: [0, 0, 100%, 36%], count: 36, color: haze 60% white}
          - {only: {type: condition}, box: [-10%, 0, 120%, 28%], count: 7, radius: 8, color: sky 16% black}
      - id: far
        part: hills
        in: scene
        box: [0, 100%-76, 100%, 76]
        tight: [0, 100%-50, 100%, 50]
        count: 4
        radius: 20
        color: haze 22% main
        when:
          - {only: {variant: 2}, count: 3}
          - {only: {variant: 3}, count: 5}
          - {only: {type: [upgrade, villain]}, part: peaks, count: 4, radius: 46, color: haze 35% paper, accent: haze 75% paper}
          - {only: {type: [upgrade, villain], variant: 2}, count: 5}
          - {only: {type: [upgrade, villain], variant: 3}, count: 3}
          - {only: {type: villain}, color: haze 12% main, accent: haze 20% trim}
      - {id: woods, part: pines, in: scene, box: [0, 100%-62, 30%, 26], tight: [0, 100%-48, 30%, 18], count: 6, color: haze 48% main, when: [{only: {type: upgrade}, color: haze 12% main}]}
      - {id: middle, part: hills, in: scene, box: [0, 100%-48, 100%, 48], tight: [0, 100%-38, 100%, 38], count: 3, radius: 10, color: haze 48% main, when: [{only: {type: upgrade}, color: haze 12% main}]}
      - {id: rain, part: rain, in: scene, count: 110, color: main 10% haze, only: {type: condition}}

      # The picture has the view to itself: below the sun or, when the words need room, beside it.
      - id: view
        shape: rectangle
        in: scene
        box: [0, 9pt+46, 100%, 100%-9pt-46-22]
        when:
          - {only: {has: long_text}, box: [9pt+60, 0, 100%-9pt-60, 100%-22], tight: [9pt+60, 0, 100%-9pt-60, 100%-23pt]}
          - {only: {type: [handout, standing]}, box: [0, 0, 100%, 100%-22], tight: [0, 0, 100%, 100%-23pt]}
      - id: crest
        shape: rectangle
        in: view
        box: [9pt+56, 7, 100%-18pt-56, 100%-8]
        when:
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [10, 7, 100%-20, 100%-8]}
          - {only: {has: long_text}, box: [2, 100%-108, 100%-9pt, 108], tight: [2, 9pt, 100%-9pt, 100%-9pt-3]}
          - {only: {type: handout}, box: [20, 100%-129, 100%-40, 128], tight: [20, 9pt, 100%-40, 100%-9pt-3]}
          - {only: {type: standing}, box: [50%-54, 100%-109, 108, 108], tight: [50%-24, 9pt+8, 48, 100%-9pt-11]}
      - {id: emblem, icon: "{icon}", in: crest, color: land, unless: {has: art}}
      - {id: art, part: art, in: view, only: {has: art}}
      # A standing card is seen through a gateway.
      - {id: gate, path: M0 0H100V100H89V44C89 20 72 6 50 6C28 6 11 20 11 44V100H0Z, in: view, color: paper 16% main, only: {type: standing}}
      - {id: masonry, path: "M89 100V44C89 20 72 6 50 6C28 6 11 20 11 44V100M0 80H11M89 80H100M0 62H11M89 62H100M0 44H11M89 44H100M0 20L14 28M100 20L86 28M11 0L23 16M89 0L77 16M43 0L45 6M57 0L55 6",
         in: view, outline: land, weight: 1.4, only: {type: standing}}

      # A sun: clouded for a condition, and eclipsed for a villain. A Boost is a card with another behind it.
      # A Vanguard's has a wing and flies a pennant, and a Fumble's has sunk.
      - {id: corona, shape: ellipse, in: setting, box: [-5%, -5%, 110%, 110%], color: sky 35% sun, unless: {type: [handout, standing]}, when: [
          {only: {type: upgrade}, shape: star, count: 24, radius: 5%, box: [-7%, -7%, 114%, 114%], color: trim 25% black},
          {only: {type: condition}, color: paper},
          {only: {type: villain}, shape: star, count: 30, radius: 5%, box: [-8%, -8%, 116%, 116%], color: haze 30% trim},
          {only: {trait: [Boost, Fumble]}, color: none},
          {only: {trait: Vanguard, has: long_text}, color: none}]}
      - {id: wings, part: wing, in: corner-flag, box: [100%-5, -9, 33, 38], color: trim, accent: sun, outline: land, only: {trait: Vanguard}, unless: {has: long_text}}
      - {id: corner-flag, shape: rectangle, radius: 4, in: setting, box: [100%-8, 50%-14, 86, 28], color: sun, outline: land, weight: 0.8, only: {trait: [Vanguard, Fumble]}, unless: {has: long_text},
         when: [{only: {trait: Fumble}, radius: 0, box: [100%-8, 86%-26, 86, 26], outline: trim 40% white, weight: 1.2},
           {only: {trait: Boost}, box: [100%+9, 50%-14, 77, 28]}, {only: {trait: Boost}, unless: {trait: Vanguard}, box: [100%+9, 86%-26, 77, 26]}]}
      - {id: twin-corona, shape: rectangle, radius: 4, in: setting, box: [62%, 10%, 38%+19, 76%], turn: 9, color: trim, outline: land, weight: 1, only: {trait: Boost}, unless: {type: standing},
         when: [{only: {has: long_text}, box: [42%, 10%, 58%+4, 76%], turn: 6}]}
      - {id: twin, path: M36 0H64V36H100V64H64V100H36V64H0V36H36Z, in: twin-corona, box: [100%-16.5, 50%-5, 13, 13], turn: 9, color: land, only: {trait: Boost}, unless: {has: long_text},
         when: [{only: {type: standing}, color: none}]}
      - {id: sun, shape: ellipse, in: setting, color: sun, unless: {type: [handout, standing]}, when: [
          {only: {type: villain}, outline: trim 40% white, weight: 1.2},
          {only: {trait: Boost}, shape: rectangle, radius: 6, outline: land, weight: 1},
          {only: {trait: Fumble}, shape: arch, box: [0, 0, 100%, 86%], outline: trim 40% white, weight: 1.2},
          {only: {trait: Fumble, has: long_text}, box: [0, 0, 100%, 100%]},
          {only: {trait: Vanguard, has: long_text}, shape: rectangle, radius: 9}]}
      - {id: ripples, path: M0 0H100V30H0ZM14 68H86V98H14Z, in: corner-flag, box: [-42, 100%+2.2, 100%+42, 4.6], color: sun, only: {trait: Fumble}, unless: {has: long_text}}
      - {id: order, text: "{order}", in: corner-flag, box: [13, 2, 100%-16, 100%-4], font: number, size: [6pt, 22], caps: true, color: figure on ground,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {has: long_text}, in: setting, box: [5%, 47%, 90%, 31%], size: [6pt, 13]}]}
      - id: number
        part: number
        in: setting
        box: [20%, 11.5%, 60%, 77%]
        color: figure on ground
        when:
          - {only: {has: [art, long_text]}, box: [15%, 19%, 70%, 62%]}
          - {only: {trait: Vanguard}, box: [15%, 19%, 70%, 62%]}
          - {only: {trait: Boost}, box: [9%, 20%, 82%, 60%]}
          - {only: {trait: Fumble}, box: [17%, 21%, 66%, 56%]}
          - {only: {trait: [Vanguard, Fumble], has: long_text}, box: [26%, 13%, 48%, 34%]}

      - {id: heading, shape: rectangle, in: scene, box: [0, 100%-23, 100%, 21], tight: [0, 100%-23pt-2, 100%, 23pt]}
      - {id: grass, part: grass, in: heading, box: [0, -16, 100%, 14], count: 70, color: land, accent: paper, unless: {has: [art, long_text, blank]},
         when: [{only: {type: [upgrade, condition, villain]}, accent: none}, {only: {role: villain}, box: [0, -20, 100%, 18], accent: none}]}
      - {id: near, part: hills, in: heading, box: [0, -10, 100%, 100%+13], tight: [0, -7, 100%, 100%+10], count: 3, radius: 22%, color: land,
         when: [{only: {has: art}, box: [0, -4, 100%, 100%+7], radius: 12%}, {only: {has: blank}, color: paper 12% main}]}
      - {id: gem, shape: star, count: 4, radius: 2.4, in: heading, box: [9pt, 50%-4, 8, 8], repeat: mirrored, color: paper, only: {rarity: [uncommon, rare, legendary]},
         when: [{only: {rarity: rare}, color: trim}, {only: {rarity: legendary}, color: trim, count: 8}]}
      - {id: title, text: "{name}", in: heading, box: [9pt+9, 0, 100%-18pt-18, 100%], font: title, size: [7pt, 14], color: paper on ground,
         when: [{only: {trait: [Vanguard, Fumble]}, unless: {has: long_text}, box: [35pt+10, 0, 100%-44pt-19, 100%]},
           {only: {trait: [Vanguard, Fumble], rarity: common}, unless: {has: long_text}, box: [35pt+10, 0, 100%-44pt-10, 100%]}]}
      - {id: corner-order, text: "{order}", in: heading, box: [9pt+10, 50%-5, 26pt, 12], font: number, size: [6pt, 7.5], caps: true, align: left, color: trim on ground,
         only: {trait: [Vanguard, Fumble]}, unless: {has: long_text}, when: [{only: {rarity: common}, box: [9pt+1, 50%-5, 26pt+9, 12]}]}
      - {id: panel, shape: rectangle, box: [0, 100%-9pt-59, 100%, 9pt+59], tight: [0, 9pt+73, 100%, 100%-9pt-73], color: panel}
      - {id: rules, part: rules, in: panel, box: [9pt+2, 2.5, 100%-18pt-4, 100%-9pt-13], size: [8, 10], color: ink on ground, accent: main 20% black on ground 6,
         when: [{only: {has: long_text}, size: [7pt, 10]}, {only: {type: handout}, size: [7pt, 10]},
           {only: {type: villain}, accent: haze 40% white on ground 7},
           {only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [9pt+2, 25, 100%-18pt-4, 100%-9pt-36]}]}
      - {id: gauge, part: gauge, in: panel, box: [50%-68, 12, 136, 8], weight: 0.8, radius: 4, color: main 20% black, accent: panel 16% main,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, box: [50%-68, 17, 136, 8]}]}
      - {id: footer, part: footer, in: safe, box: [1, 100%-9.8, 100%-2, 9.6], size: [6pt, 7], color: ink 20% panel on ground}

    back:
      - {id: window, shape: rectangle, radius: 46, box: [8+7pt, 8+7pt, 100%-16-14pt, 100%-16-14pt]}
      - {id: half, shape: rectangle, box: [0, 0, 100%, 50%]}
      - {id: night, part: fade, in: half, clip: window, box: [0, 12, 100%, 60%-11], color: back_edge, accent: owner, repeat: turned}
      - {id: dusk, part: fade, in: half, clip: window, box: [0, 60%, 100%, 40%+0.3], color: owner, accent: owner 80% trim 25% white, count: 24, repeat: turned,
         when: [{only: {role: villain}, accent: "owner 75% #ff9a33"}]}
      - {id: stars, part: stars, in: half, clip: window, box: [12, 12, 100%-24, 100%-100], count: 22, color: paper, repeat: turned}
      - {id: corona, shape: star, count: 24, radius: 7, box: [50%-50, 50%-50, 100, 100], color: trim}
      - {id: sun, shape: ellipse, box: [50%-39, 50%-39, 78, 78], color: trim 55% white, when: [{only: {role: villain}, color: back_edge 40% black}]}
      - {id: far, part: peaks, in: half, clip: window, box: [0, 100%-34, 100%, 34.2], count: 5, radius: 36, color: owner 30% back_edge, accent: owner 20% white, repeat: turned}
      - {id: woods, part: pines, in: half, clip: window, box: [0, 100%-17, 100%, 17.2], count: 30, color: back_edge, repeat: turned}
      - {id: shore, shape: rectangle, box: [0, 50%-3.5, 100%, 7], color: back_edge}
      - {id: deck, text: "{deck}", in: half, box: [50%-56, 100%-86, 112, 22], font: title, size: [6pt, 13.5], color: paper on ground, repeat: turned}

    tuck_box:
      - {id: scene, shape: rectangle, box: [0, 0, 100%, 78%], when: [{only: {type: handout}, box: [10, 10, 100%-20, 74%]}]}
      - {id: sky, part: fade, in: scene, color: owner 35% black, accent: paper 45% trim}
      - {id: stars, part: stars, in: scene, box: [0, 0, 100%, 40%], count: 36, color: paper}
      - {id: sun, shape: ellipse, in: scene, box: [50%-60, 50%-58, 120, 120], color: trim 55% white, outline: trim, weight: 3}
      - {id: far, part: peaks, in: scene, box: [0, 100%-70, 100%, 70], count: 5, radius: 40, color: owner 15% white, accent: owner 50% white}
      - {id: crest, icon: stag, in: scene, box: [50%-48, 100%-122, 96, 96], color: back_edge, outline: trim 55% white, weight: 1,
         when: [{only: {role: villain}, icon: wyvern}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: woods, part: pines, in: scene, box: [0, 100%-50, 30%, 32], count: 6, color: owner 55% black, repeat: mirrored}
      - {id: near, part: hills, in: scene, box: [0, 100%-30, 100%, 31], count: 2, radius: 8, color: back_edge}
      - {id: name, text: "{owner}", in: safe, box: [4, 73%, 100%-8, 17%], font: title, size: [6pt, 28], color: paper on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: safe, box: [4, 90%, 100%-8, 8%], font: title, size: [6pt, 11], color: trim on ground, only: {has: owner}}
