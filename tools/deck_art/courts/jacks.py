"""The four jacks, each with his suit on a shield."""

from tools.deck_art import fabrics
from tools.deck_art.courts import cloth, hair, hands, heads, headwear, props
from tools.deck_art.courts.cloth import panel
from tools.deck_art.courts.figure import SHOULDERS, SLANT, WAVE, Figure, Livery, man
from tools.deck_art.courts.heads import Features
from tools.deck_art.curves import along, trace
from tools.deck_art.inks import GOLD, GREEN, INK, STEEL, WHITE
from tools.deck_art.motifs import jewel, pen
from tools.deck_art.svg import mirrored, place, shape


def _shield(suit: str, livery: Livery) -> str:
    return place(-134, -84, props.shield(suit, livery.sign), turn=-10)


def jack_of_spades(livery: Livery) -> Figure:
    """A soldier in profile, in helmet and armour, with a lance."""
    main, second, _ = livery
    tint = hair.RAVEN
    rim = "M112-46C150-66 196-66 218-46"
    pauldron = (
        cloth.pleats("M84-130C130-146 176-134 196-108", rim, 4, STEEL, WHITE),
        cloth.riveted(rim),
        cloth.braid("M84-132C86-90 96-62 114-40"),
    )
    gorget = "M-70-128C-50-70 50-70 70-128"
    robe = (
        panel(SHOULDERS, fabrics.scales(STEEL)),
        panel("M-84-128H84C90-70 100 0 104 60H-104C-100 0-90-70-84-128Z", fabrics.lilies(main)),
        panel("M0-128H84C90-70 100 0 104 60H0Z", fabrics.trellis(second)),
        cloth.zigzag("M0-100L0 30", INK),
        mirrored(*pauldron),
        man(heads.neck(22)),
        cloth.pleats("M-28-138Q0-114 28-138", gorget, 3, STEEL, WHITE),
        cloth.jewelled(gorget, second, main, 13),
        _shield("s", livery),
    )
    portrait = man(
        heads.profile_face(Features(frown=3, nose=1, jaw=3, lids=1)),
        hair.locks(
            "M46-30C56-4 50 20 58 42", "M14-30C22-6 22 20 28 44", 4, tint, waves=1, curled=True
        ),
        place(16, 8, heads.ear()),
        hair.whisker("M-40 34C-28 32-22 44-10 30", tint, 7),
        headwear.helmet(second),
        facing_right=True,
    )
    arm = hands.arm(hands.fist(), fabrics.stars(main), second)
    held = place(126, -60, props.lance(second, main), arm)
    return Figure((*robe, portrait, held), WAVE, cloth.scrolled(WAVE, second, 28))


def jack_of_hearts(livery: Livery) -> Figure:
    """A fair page in profile, with a branch of laurel."""
    main, second, _ = livery
    tint = hair.BLOND
    robe = (
        panel(SHOULDERS, fabrics.trellis(second)),
        cloth.pleats("M-80-128C-64-60-56 0-60 60", "M80-128C64-60 56 0 60 60", 11, main, GOLD),
        mirrored(cloth.flowered("M88-130C72-60 64 0 70 60", main, 28)),
        cloth.trim("M0-100L0 30", 18, GOLD, 15, jewel(4.2, second)),
        man(heads.neck(20)),
        cloth.lace("M-62-130C-56-76 56-76 62-130", 7),
        panel("M-24-136Q0-112 24-136L62-132C56-78-56-78-62-132Z", fabrics.blossoms(second), 0.7),
        cloth.braid("M-26-134Q0-108 26-134"),
        _shield("h", livery),
    )
    portrait = man(
        heads.profile_face(Features(smile=2.5, nose=-0.5, frown=-1)),
        hair.locks(
            "M48-34C66-6 58 24 68 46", "M2-34C14-10 8 20 18 46", 6, tint, waves=1, curled=True
        ),
        hair.curls("M-36-25L6-24", tint, 6),
        place(7, 0, headwear.page_cap(main, second)),
    )
    arm = hands.arm(hands.fist(), fabrics.lilies(main), second)
    held = place(124, -62, props.laurel(), arm, turn=7)
    return Figure((*robe, portrait, held), SLANT, cloth.zigzag(SLANT, INK, 28))


def jack_of_diamonds(livery: Livery) -> Figure:
    """A curly-headed guard in a plumed beret and a ruff, with a halberd."""
    main, second, _ = livery
    tint = hair.CHESTNUT
    frill = shape("M-5-9C-5-15 5-15 5-9V9C5 15-5 15-5 9Z", WHITE, 1.3) + pen("M0-6L0 11", 2, STEEL)
    armhole = "M90-128C76-80 88-40 104 40"
    robe = (
        panel(SHOULDERS, fabrics.harlequin(GOLD, second)),
        mirrored(
            cloth.pleats(armhole, "M104-128C190-150 244-80 214 40", 7, main, GOLD),
            cloth.jewelled(armhole, main, second),
        ),
        cloth.scrolled("M-70-132C-44-70 0-20 60 20", main, 32),
        man(heads.neck(26)),
        along(trace("M-56-142C-40-100 40-100 56-142"), 10, frill),
        _shield("d", livery),
    )
    portrait = man(
        hair.curls("M52-24C64 0 60 24 48 40", tint, 10),
        hair.curls("M-44-24C-52-4-50 16-42 34", tint, 9),
        heads.three_quarter_face(Features(iris=tint.body, gaze=3, smile=2, jaw=2, nose=0.5)),
        hair.curls("M38-26C44-4 44 14 38 34", tint, 8),
        hair.whisker("M-10 35C0 32 6 42 18 33", tint, 5),
        hair.whisker("M-11 35C-18 33-24 41-33 33", tint, 5),
        hair.whisker("M-9 51C-8 58-10 66-13 74", tint, 10),
        headwear.beret(main, second),
        facing_right=True,
    )
    arm = hands.arm(hands.fist(), fabrics.stars(second), main)
    held = place(136, -62, props.halberd(main), arm)
    return Figure((*robe, portrait, held), SLANT, cloth.flowered(SLANT, second, 28))


def jack_of_clubs(livery: Livery) -> Figure:
    """A young archer in a feathered cap and a scalloped hood, with a longbow."""
    main, second, _ = livery
    tint = hair.AUBURN
    hem = "M-126-122C-96-50 96-50 126-122"
    scallop = shape("M-12-4V8C-12 18-4 20 0 26C4 20 12 18 12 8V-4Z", GOLD, 1.6)
    robe = (
        place(-66, -52, props.arrow(second), turn=-17, scale=0.8),
        place(-52, -46, props.arrow(main), turn=-11, scale=0.86),
        panel(SHOULDERS, fabrics.blossoms(second)),
        panel("M-100-100H100L84 60H-84Z", fabrics.harlequin(main, INK)),
        mirrored(cloth.zigzag("M108-100L90 60", main)),
        along(trace(hem), 24, scallop + jewel(3.6, second, 0, 12)),
        panel(hem + "L36-142H-36Z", fabrics.lilies(main)),
        cloth.braid(hem),
        man(heads.neck(26)),
        cloth.flowered("M-44-136C-30-100 32-100 48-138", second, 24),
        _shield("c", livery),
    )
    portrait = man(
        hair.sweep("M-30-34C-36 0-34 26-28 46", "M-42-32C-56 0-60 34-44 48", tint, 4),
        heads.three_quarter_face(Features(iris=GREEN, gaze=-2.5, frown=1, nose=-1, jaw=4, smile=2)),
        hair.sweep("M30-34C36 0 38 28 30 50", "M48-32C64 0 72 40 50 52", tint),
        hair.locks("M36-36Q36-24 34-12", "M-28-36Q-32-26-36-18", 8, tint),
        headwear.hunting_cap(main, second),
    )
    arm = hands.arm(hands.fist(), fabrics.damask(main), second)
    held = place(122, -62, props.longbow(second), arm)
    return Figure((*robe, portrait, held), WAVE, cloth.scrolled(WAVE, INK, 28))
