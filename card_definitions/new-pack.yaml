# yaml-language-server: $schema=.cardforge/campaign.schema.json
#
# Your pack: cards that other tables can add to their campaigns. Run these in this folder:
#   cardforge check      says what is wrong and how to mend it
#   cardforge rate       says how strong each card is
#   cardforge publish    writes the zip to share, and PDFs to print, into "output"
# Keep its pictures, icons and fonts in this folder: a pack reads nothing outside itself.
format: 1

pack:
  name: My Pack
  version: "1.0"         # raise it with each release
  author: Your Name
  license: CC BY 4.0     # what others may do with it
  description: A sentence or two for the cover.
  symbol: anchor         # the icon in each card's footer; for more, run: cardforge icons
  # theme: modern        # the look of its cards; without one they match the deck that they join

keywords:
  - name: Surge
    icon: wave
    effects: [{add: 1, who: allies}]

cards:
  - name: Rising Tide
    type: upgrade        # upgrade, condition, villain or handout
    value: 12
    keywords: [Surge]
    icon: wave
    flavor: "It lifts everyone."

  - name: Soaked Through
    type: condition
    value: 3
    icon: wave
    copies: 2            # how many the PDFs hold
