"""The four kings."""

from tools.deck_art import fabrics
from tools.deck_art.courts import cloth, hair, hands, heads, headwear, props
from tools.deck_art.courts.cloth import panel
from tools.deck_art.courts.figure import RIPPLE, SHOULDERS, SLANT, WAVE, Figure, Livery, man
from tools.deck_art.courts.heads import Features
from tools.deck_art.inks import GOLD, GREEN, INK, STEEL
from tools.deck_art.svg import flipped, mirrored, place


def king_of_spades(livery: Livery) -> Figure:
    """An old king with a long white beard, in an ermine cape, with the sword of state."""
    main, second, sign = livery
    tint = hair.SILVER
    hem = "M-170-106C-130-38 130-38 170-106"
    robe = (
        panel(SHOULDERS, fabrics.lilies(main)),
        panel("M-50-100H50L62 60H-62Z", fabrics.trellis(second)),
        mirrored(cloth.scrolled("M56-90L68 60", INK)),
        panel(hem + "C150-128 70-132 36-144H-36C-70-132-150-128-170-106Z", fabrics.ermine()),
        cloth.jewelled(hem, second, main),
        place(-112, -82, props.roundel("s", sign)),
    )
    portrait = man(
        hair.locks(
            "M42-34C66-6 58 30 72 58", "M32-34C44 0 36 34 44 64", 4, tint, waves=2, curled=True
        ),
        hair.locks(
            "M-40-34C-58-6-50 30-62 58", "M-32-34C-40 0-34 34-42 64", 3, tint, waves=2, curled=True
        ),
        heads.three_quarter_face(Features(aged=True, frown=4, nose=2.5, jaw=2, lids=1.5)),
        hair.beard("M40 4C44 50 32 82 12 108", "M-5 48C-2 76-6 100-8 130", 6, tint, waves=2),
        hair.beard("M-38 16C-42 54-36 82-26 106", "M-11 48C-12 76-12 100-9 132", 4, tint, waves=2),
        hair.locks("M46-34C54-14 48 6 52 26", "M36-34C40-16 36 0 40 16", 2, tint, waves=1),
        hair.whisker("M-11 34C6 32 10 52 28 54", tint, 12),
        hair.whisker("M-11 34C-26 34-26 50-40 54", tint, 10),
        headwear.imperial_crown(second, main),
    )
    arm = hands.arm(hands.fist(), fabrics.damask(second), main)
    held = place(126, -48, props.sword(214, second), arm, turn=5)
    return Figure((*robe, portrait, held), WAVE, cloth.zigzag(WAVE, second, 28))


def king_of_hearts(livery: Livery) -> Figure:
    """A golden-haired king, full face, with his sword raised behind his head."""
    main, second, sign = livery
    tint, sleeve = hair.BLOND, fabrics.trellis(second)
    raised = (
        place(146, -228, props.sword(222, second), flipped(hands.fist()), turn=-85),
        panel("M138-184C128-160 130-130 144-100H220V-130C214-160 200-180 184-196Z", sleeve),
        cloth.lace("M138-185L186-197"),
        cloth.jewelled("M134-178L190-192", main, main),
    )
    lapel = "M122-126C96-80 74-20 70 60"
    robe = (
        panel(SHOULDERS, fabrics.damask(main)),
        panel("M-60-134H60L40 60H-40Z", fabrics.stars(second)),
        mirrored(
            panel(lapel + "H30C30-20 52-80 36-144C70-136 100-132 122-126Z", fabrics.ermine()),
            cloth.braid(lapel, 10),
        ),
        cloth.chain("M-74-124C-60-46 60-46 74-124", main),
        place(0, -64, props.roundel("h", sign), scale=0.85),
    )
    side = hair.locks(
        "M42-34C62-10 56 20 68 44", "M34-34C44-6 40 26 46 54", 3, tint, waves=1.5, curled=True
    )
    portrait = man(
        mirrored(side),
        heads.full_face(Features(gaze=0, smile=2, jaw=4, nose=1)),
        mirrored(hair.beard("M41 8C42 36 38 54 28 70", "M3 50C4 62 4 74 2 86", 6, tint)),
        mirrored(hair.curls("M41 40C36 62 20 78 0 78", tint, 7)),
        mirrored(hair.whisker("M0 34C12 30 16 46 30 36", tint, 8)),
        hair.curls("M-42-26Q0-33 42-26", tint, 6),
        headwear.open_crown(headwear.LILY_FINIAL, main, second),
        breadth=1.05,
    )
    resting = flipped(place(104, -66, hands.arm(hands.open_hand(), sleeve, main), turn=-4))
    return Figure((*raised, *robe, portrait, resting), RIPPLE, cloth.scrolled(RIPPLE, INK, 30))


def king_of_diamonds(livery: Livery) -> Figure:
    """A red-bearded king in profile, in gilded scale armour, with a battle axe."""
    main, second, sign = livery
    tint = hair.AUBURN
    cloak = "M44-134C34-74-10-24-70 10H-215V-76C-194-112-150-122-110-126L-36-140Z"
    robe = (
        panel(SHOULDERS, fabrics.scales(GOLD)),
        panel("M70-134C130-124 190-116 215-76V90H120C120 0 104-80 70-134Z", fabrics.stars(second)),
        cloth.zigzag("M72-126C100-80 114-10 114 60", main),
        man(heads.neck(24)),
        panel(cloak, fabrics.blossoms(main)),
        cloth.flowered("M46-128C38-74-4-20-64 14", second, 28),
        panel("M-36-146C-10-128 20-130 44-138C20-84-90-70-160-120Z", fabrics.ermine()),
        cloth.jewelled("M40-132C20-84-90-66-164-111", main, second),
        place(-84, -80, props.roundel("d", sign)),
    )
    portrait = man(
        heads.profile_face(Features(aged=True, nose=3, frown=2, iris=GREEN, lids=1)),
        hair.locks(
            "M46-34C64-4 54 28 68 54", "M14-34C26-6 20 28 28 60", 5, tint, waves=1.5, curled=True
        ),
        hair.beard("M12-2C18 40 8 66-16 84", "M-34 49C-36 66-42 80-56 96", 8, tint, waves=1),
        hair.locks("M18-34C20-16 16 0 14 16", "M6-34C8-20 8-6 8 14", 2, tint),
        place(21, 8, heads.ear()),
        hair.whisker("M-41 33C-26 30-22 50-4 44", tint, 11),
        place(6, 0, headwear.radiant_crown(main, second)),
        facing_right=True,
    )
    arm = hands.arm(hands.fist(), fabrics.trellis(main), second)
    held = place(132, -62, props.battle_axe(main), arm)
    return Figure((*robe, portrait, held), SLANT, cloth.flowered(SLANT, main, 30))


def king_of_clubs(livery: Livery) -> Figure:
    """A dark king with a forked beard, who bears the orb and a sceptre."""
    main, second, sign = livery
    tint, sleeve = hair.CHESTNUT, fabrics.lilies(second)
    collar = "M-76-140Q0-160 76-140C90-96 40-80 0-80C-40-80-90-96-76-140Z"
    robe = (
        panel(SHOULDERS, fabrics.trellis(main)),
        panel("M-70-130H70L56 60H-56Z", fabrics.damask(GOLD, second)),
        mirrored(cloth.flowered("M78-128C62-70 56-10 62 60", second, 30)),
        panel(collar, fabrics.ermine()),
        cloth.chain("M-62-100C-40-48 40-48 62-100", second),
        place(0, -58, props.roundel("c", sign), scale=0.85),
    )
    portrait = man(
        hair.locks("M44-34C60-10 62 20 60 44", "M32-34C42-4 42 24 40 50", 3, tint, curled=True),
        hair.locks("M-42-34C-54-10-56 20-54 44", "M-32-34C-40-4-42 24-40 50", 2, tint, curled=True),
        heads.three_quarter_face(Features(aged=True, iris=tint.body, gaze=2, frown=-1, jaw=3)),
        hair.beard("M41 6C42 50 28 76 24 100", "M-7 49C-5 72 4 90 18 106", 6, tint, waves=1),
        hair.beard("M-38 18C-39 52-36 76-38 98", "M-11 49C-12 72-20 90-34 104", 4, tint, waves=1),
        hair.curls("M41-28L41 14", tint, 7),
        hair.whisker("M-10 33C4 30 10 48 26 34", tint, 10),
        hair.whisker("M-10 33C-22 31-28 46-42 34", tint, 9),
        headwear.open_crown(headwear.suit_finial("c", GOLD), second, main),
        facing_right=True,
        breadth=1.06,
    )
    held = place(
        132, -66, props.sceptre(176, second), hands.arm(hands.fist(), sleeve, main), turn=4
    )
    cupped = place(116, -52, hands.arm(hands.open_hand(), sleeve, main), turn=-10)
    offered = flipped(place(104, -94, props.orb(STEEL), scale=1.15), cupped)
    return Figure((*robe, portrait, held, offered), RIPPLE, cloth.scrolled(RIPPLE, second, 28))
