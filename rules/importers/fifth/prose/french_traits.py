"""The words that French books use for the traits that the engine has a word for."""

import re

_SMALL_WORDS = """le la les l un une de du des d à au aux et ou il elle lui celui celle ci ce cet
    cette ces dernier dernière son sa ses se s en est a qu que qui si quand lorsque lorsqu lors
    sur pour par avec peut jet jets obtient bénéficie effectue effectuer effectué effectués fait
    faire"""
_ALLY_NEAR = """avantage avantagé avantagée attaque attaques contre créature cible moins allié
    alliés trouve situé dans rayon 1 50 5 m mètre mètres autour n ne pas non neutralisé incapable
    agir condition soit subisse subit état"""
_ESCAPE = """action actions bonus chacun tours tour chaque désengager désengagement cacher
    furtivité utiliser entreprend entreprendre tant parmi"""
_USUAL = {
    "pack_tactics": _ALLY_NEAR,
    "magic_resistance": """avantage avantagé avantagée sauvegarde js contre sorts autres autre
        tous tout effets effet magiques magique""",
    "undead_fortitude": """dégâts réduisent réduit font tomber tombe retrouve 0 1 5 point points
        vie pv doit sauvegarde js constitution dd égal plus quantité subis reçus moins sauf agit
        soient ne sont type radiant radiants infligés proviennent coup critique cas réussite
        place seulement lieu""",
    "flyby": """ne provoque pas aucune attaque attaques opportunité vole envole zone volant vol
        passe sort quitte hors portée allonge ennemi""",
    "agile": """ne provoque pas aucune attaque attaques opportunité déplace sort quitte hors zone
        portée allonge ennemi""",
    "evasion": """victime soumis soumise effet autorise permet permettant sauvegarde js dextérité
        ne n subir subit moitié demi dégâts dégât aucun cas réussi réussite réussit échec échoue
        seulement place""",
    "cunning_action": f"{_ESCAPE} précipiter foncer pointe",
    "nimble_escape": _ESCAPE,
    "legendary_resistance": """remplacer échec échoue rate sauvegarde js réussite réussir choisir
        décider place transformer considérer comme réussi tout même""",
    "sneak_attack": f"""{_ALLY_NEAR} fois tour inflige dégâts supplémentaires touche arme
        désavantage désavantagé désavantagée""",
}
_WORD = re.compile(r"\w+")
_AMOUNT = re.compile(r"\d{1,3} ?\(\d\d?d6\)|\d\d?d6")
_SUBJECT = re.compile(r"(?:si |une fois par tour, )?(?:l[ea] |l'|une? )([\w-]+)")


def is_usual_french(trait: str, printed: str, name: str) -> bool:
    """Whether the sentence holds no other word, but for the name of its creature."""
    text = re.sub(r"(?<=\d)(?=[^\W\d])", " ", _AMOUNT.sub(" ", printed.lower()))
    subject = _SUBJECT.match(text)
    usual = f"{_SMALL_WORDS} {_USUAL[trait]} {name.lower()} {subject[1] if subject else ''}"
    return set(_WORD.findall(text)) <= set(_WORD.findall(usual))
