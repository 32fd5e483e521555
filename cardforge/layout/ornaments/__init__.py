"""Generated ornament, which a theme names as a `part`."""

from cardforge.layout.ornaments import heraldry, landscape, medallions, patterns
from cardforge.layout.ornaments.brush import Ornament

# These fill their box and are cut to it.
FILLS: dict[str, Ornament] = {
    "glow": patterns.glow,
    "fade": patterns.fade,
    "rays": patterns.sunrays,
    "rings": patterns.rings,
    "grid": patterns.grid,
    "lattice": patterns.lattice,
    "stripes": patterns.stripes,
    "chevrons": patterns.chevrons,
    "scales": patterns.scales,
    "halftone": patterns.halftone,
    "speckle": patterns.speckle,
    "glitch": patterns.glitch,
    "cracks": patterns.cracks,
    "engraving": patterns.engraving,
    "stars": landscape.stars,
    "rain": landscape.rain,
    "clouds": landscape.clouds,
    "hills": landscape.hills,
    "peaks": landscape.peaks,
    "pines": landscape.pines,
    "grass": landscape.grass,
    "flames": landscape.flames,
}
ORNAMENTS: dict[str, Ornament] = FILLS | {
    "laurel": heraldry.laurel,
    "reeds": heraldry.reeds,
    "thorns": heraldry.thorns,
    "bat-wing": heraldry.bat_wing,
    "wing": heraldry.wing,
    "chain": heraldry.chain,
    "stitches": heraldry.stitches,
    "gauge": heraldry.gauge,
    "starburst": medallions.starburst,
    "spikes": medallions.spikes,
    "compass": medallions.compass,
    "eye": medallions.eye,
    "banner": medallions.banner,
}
