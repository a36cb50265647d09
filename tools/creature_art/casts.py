"""Which parts each type's creatures are made from; ``none`` leaves a slot empty."""

CASTS = {
    "Fire": {
        "head": "fox dragon lion phoenix ember tiger ram",
        "body": "sitting waving cheering plump prowling",
        "back": "flame-tail leathery-wings brush-tail many-tails",
        "hat": "flame crown ruby-circlet goggles none",
        "collar": "bandana teal-scarf amulet none none",
    },
    "Water": {
        "head": "axolotl frog seal shark penguin merling dragon",
        "body": "finned tentacled shelled plump waving",
        "back": "fins fluke none",
        "hat": "sailor-cap starfish lily dew-circlet crown",
        "collar": "pearls red-scarf bow none none",
    },
    "Earth": {
        "head": "bear badger deer mushroom boar golem hedgehog",
        "body": "sitting plump prowling boulder shelled waving",
        "back": "leaf-tail crystals ringed-tail brush-tail",
        "hat": "sprout garland blossom acorn-cap geode",
        "collar": "leaf-ruff bandana red-scarf none none",
    },
    "Air": {
        "head": "owl finch lamb rabbit flutterpup bat moth",
        "body": "feathered cloudborne wisp cheering sitting",
        "back": "feathered-wings butterfly-wings leathery-wings curly-tail",
        "hat": "goggles halo propeller blossom none",
        "collar": "red-scarf teal-scarf bow none none",
    },
    "Magi": {
        "head": "cat unicorn mouse goblin raccoon owl frog",
        "body": "robed sitting wisp plump waving",
        "back": "curly-tail many-tails butterfly-wings leathery-wings ringed-tail",
        "hat": "wizard-hat witch-hat top-hat spectacles ruby-circlet",
        "collar": "amulet bow teal-scarf none",
    },
    "Astral": {
        "head": "moth starling visitor ram wolf rabbit cat",
        "body": "wisp sitting prowling robed tentacled cheering",
        "back": "star-tail feathered-wings crystals many-tails butterfly-wings",
        "hat": "halo star-crown planet moon-circlet none",
        "collar": "star-pendant amulet pearls none none",
    },
}
