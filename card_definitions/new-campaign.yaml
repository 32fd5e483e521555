# yaml-language-server: $schema=.cardforge/campaign.schema.json
#
# Your campaign. After a change, run these in this folder:
#   cardforge check     says what is wrong and how to mend it
#   cardforge build     writes the PDFs to print into "output"
# Or edit it in your browser with: cardforge studio
format: 1

# Your own cards. For the ready-made ones, run: cardforge library
cards:
  - name: Cat's Reflexes
    type: upgrade        # upgrade, condition, villain or starter
    value: 9
    traits: [Vanguard]   # Boost, Vanguard or Fumble
    icon: cat            # for more, run: cardforge icons
    text: "You may step **5 feet** before anyone acts."
    flavor: "Already moving."

characters:
  - name: Mira
    agility: 3           # at level 1; put later changes in the history
    history:             # add a step at each level-up, or run: cardforge level-up
      - {level: 2, gain: Improved Initiative}
      - {level: 3, gain: Cat's Reflexes, replaces: 6}

  - name: Goblins
    role: minion         # player, villain or minion
    agility: 2
    count: 4

encounters:
  - name: Ambush
    combatants: [Mira, Goblins]

print:
  paper: letter          # or a4
