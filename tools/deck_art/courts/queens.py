"""The four queens."""

from tools.deck_art import fabrics
from tools.deck_art.courts import cloth, hair, hands, heads, headwear, props
from tools.deck_art.courts.cloth import panel
from tools.deck_art.courts.figure import GOWN, RIPPLE, SLANT, WAVE, Figure, Livery, lady
from tools.deck_art.courts.heads import Features
from tools.deck_art.inks import GOLD, GREEN, INK, WHITE
from tools.deck_art.motifs import jewel
from tools.deck_art.svg import circle, flipped, mirrored, place, shape


def _earring(x: float, y: float, stone: str) -> str:
    drop = shape("M0 4Q9 19 0 20Q-9 19 0 4Z", WHITE, 1.1)
    return place(x, y, drop, jewel(3.2, stone, 0, 2))


def _parted_hair(tint: hair.Tint) -> str:
    """Return hair that is drawn back from a parting, for a face in three-quarter view."""
    near = hair.sweep("M-8-38C2-20 30-22 37 14", "M-8-54C40-62 62-26 46 22", tint)
    return near + hair.sweep("M-8-38C-16-24-34-22-39 4", "M-8-54C-44-58-54-26-42 12", tint, 4)


def _puffed_sleeves(*colours: str) -> str:
    inner, outer = "M98-110C88-80 92-30 106 50", "M104-112C176-146 232-70 190 50"
    return mirrored(cloth.pleats(inner, outer, 7, *colours))


def queen_of_spades(livery: Livery) -> Figure:
    """A grave, dark-haired queen in a veil, with a sceptre."""
    main, second, sign = livery
    left, right = "M-36-52C-70-30-62 40-92 96", "M36-54C76-30 70 40 98 96"
    veil = (
        cloth.pleats(left, right, 13, WHITE, "#e4e8f0")
        + cloth.braid(left, 7)
        + cloth.braid(right, 7)
    )
    neckline = "M-62-118C-56-84-24-66 0-52C24-66 56-84 62-118"
    robe = (
        panel(GOWN, fabrics.stars(main)),
        heads.bust(),
        panel(
            neckline + "L84-112C70-60 50 0 44 60H-44C-50 0-70-60-84-112Z", fabrics.damask(second)
        ),
        mirrored(
            panel("M68-120L122-110C100-60 84 0 80 60H44C48 0 62-60 68-120Z", fabrics.ermine()),
            cloth.zigzag("M124-105C104-60 88 0 84 60", INK),
        ),
        cloth.lace("M-56-116C-50-88-22-72 0-59C22-72 50-88 56-116"),
        cloth.jewelled(neckline, main, second),
        cloth.pearls("M-21-126Q0-98 21-126", 3.2),
        place(0, -96, props.roundel("s", sign), scale=0.55),
    )
    portrait = lady(
        heads.three_quarter_face(Features(lady=True, frown=2, jaw=-1, gaze=2.5, lids=2, nose=0.5)),
        _parted_hair(hair.RAVEN),
        _earring(41, 22, second),
        headwear.coronet(5, headwear.suit_finial("s", INK), second, main),
    )
    arm = hands.arm(hands.pinch(), fabrics.blossoms(second), main)
    held = place(126, -54, props.spade_sceptre(second), arm, turn=7)
    return Figure((lady(veil), *robe, portrait, held), SLANT, cloth.flowered(SLANT, INK, 28))


def queen_of_hearts(livery: Livery) -> Figure:
    """A smiling queen with loose golden hair, who holds a rose."""
    main, second, sign = livery
    tint = hair.BLOND
    robe = (
        lady(hair.sweep("M-44-20L-52 90", "M44-20L52 90", hair.Tint(tint.strand, INK), 16)),
        panel(GOWN, fabrics.blossoms(main)),
        _puffed_sleeves(main, main, GOLD),
        heads.bust(),
        panel("M-70-112C-50-62 50-62 70-112L46 60H-46Z", fabrics.trellis(second)),
        mirrored(cloth.flowered("M92-116C78-60 64 0 62 60", second, 28)),
        cloth.lace("M-58-102C-40-68 40-68 58-102"),
        cloth.scrolled("M-66-98C-42-50 42-50 66-98", main, 24),
        cloth.pearls("M-20-126Q0-102 20-126", 3),
        place(0, -92, headwear.suit_finial("h", sign)),
    )
    portrait = lady(
        hair.locks(
            "M40-44C74-10 58 50 84 104", "M30-30C44 10 32 60 52 122", 5, tint, waves=3, curled=True
        ),
        hair.locks(
            "M-38-44C-66-10-52 50-72 100",
            "M-30-30C-42 10-34 60-48 114",
            4,
            tint,
            waves=3,
            curled=True,
        ),
        heads.three_quarter_face(Features(lady=True, smile=2.6, nose=-2, jaw=2, frown=-1.5)),
        _parted_hair(tint),
        headwear.coronet(5, headwear.suit_finial("h", main), second, main),
        facing_right=True,
        tilt=4,
    )
    arm = hands.arm(hands.pinch(), fabrics.damask(second), main)
    held = place(130, -62, props.rose(), arm, turn=4)
    return Figure((*robe, portrait, held), WAVE, cloth.zigzag(WAVE, second, 28))


def queen_of_diamonds(livery: Livery) -> Figure:
    """A red-haired queen, full face, in a standing lace collar and pearls, with a fan."""
    main, second, _ = livery
    tint = hair.AUBURN
    rim = "M30-210C70-236 108-200 102-162C98-130 76-108 52-94"
    robe = (
        panel(GOWN, fabrics.harlequin(GOLD, main)),
        _puffed_sleeves(second, second, GOLD),
        mirrored(cloth.jewelled("M98-110C88-80 92-30 106 50", main, second)),
        mirrored(cloth.lace(rim, 8), cloth.ruff(rim, 10, -112)),
        heads.bust(44),
        panel("M-56-96Q0-68 56-96L22 50H-22Z", fabrics.damask(second)),
        mirrored(cloth.braid("M56-96L22 50")),
        cloth.jewelled("M-60-98Q0-66 60-98", main, second, 16),
        cloth.pearls("M-19-126Q0-110 19-126", 3),
        cloth.pearls("M-25-120C-30-20 30-20 25-120", 3.4),
    )
    portrait = lady(
        mirrored(hair.curls("M44 16C62 0 60-34 34-46", tint, 10)),
        heads.full_face(Features(lady=True, iris=GREEN, gaze=1.5, smile=1.4, jaw=-2, nose=-1)),
        mirrored(_earring(42, 20, main)),
        headwear.diadem(main, second),
        mirrored(hair.curls("M43 8C46-22 28-38 0-38", tint, 8)),
    )
    arm = hands.arm(hands.pinch(), fabrics.blossoms(main), second)
    held = place(128, -46, props.fan(main), arm, turn=3)
    return Figure((*robe, portrait, held), WAVE, cloth.scrolled(WAVE, second, 28))


def queen_of_clubs(livery: Livery) -> Figure:
    """A young queen in profile, with a netted coil and a long plait, who holds daisies."""
    main, second, sign = livery
    tint, sleeve = hair.CHESTNUT, fabrics.trellis(second)
    robe = (
        panel(GOWN, fabrics.damask(main)),
        heads.bust(),
        cloth.pleats("M-64-80L-60 60", "M64-80L60 60", 13, second, second, GOLD),
        cloth.lace("M-58-88Q0-76 58-88"),
        cloth.zigzag("M-60-77Q0-65 60-77", main),
        mirrored(cloth.flowered("M72-116C62-70 66 0 76 60", second, 28)),
        cloth.jewelled("M-19-126Q0-116 19-126", second, main, 9),
        place(0, -103, props.roundel("c", sign), scale=0.55),
    )
    portrait = lady(
        hair.plait("M50 140C62 100 44 70 42 20", tint),
        heads.profile_face(Features(lady=True, nose=-1.5, jaw=-1, smile=2, iris=GREEN)),
        hair.sweep("M-35-30C-14-28 2-10 14 22", "M-30-50C30-76 76-30 42 28", tint, 11),
        panel(circle(36, 6, 24), sleeve, scale=0.55),
        cloth.pearls("M36-18C68-18 68 30 36 30C4 30 4-18 36-18", 3),
        _earring(12, 22, main),
        place(8, 1, headwear.coronet(7, headwear.PEARL_FINIAL, second, main), turn=5),
        facing_right=True,
    )
    held = place(138, -72, props.daisies(), hands.arm(hands.pinch(), sleeve, main))
    resting = flipped(place(106, -58, hands.arm(hands.open_hand(), sleeve, main), scale=0.9))
    return Figure((*robe, portrait, held, resting), RIPPLE, cloth.flowered(RIPPLE, second, 28))
