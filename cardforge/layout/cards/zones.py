from cardforge.layout.cards.silhouettes import Disc as Disc
