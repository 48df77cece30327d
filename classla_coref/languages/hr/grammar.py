"""Croatian closed classes and name morphology, with the Serbian and Bosnian variants."""

import re

from classla_coref.languages.grammar import Grammar, paradigms, words

GRAMMAR = Grammar(
    drops_subjects=True,
    pronoun_forms=paradigms(
        {
            "1 Sing": "ja mene meni me mnom mnome",
            "2 Sing": "tebe tebi tobom",
            "1 Plur": "nas nama nam",
            "2 Plur": "vi vas vama vam",
            "3 Sing Masc": "on",
            "3 Sing MascNeut": "njega ga njemu mu njime nj",
            "3 Sing Fem": "nje njoj joj nju ju njom njome",
            "3 Plur": "njih ih njima im",
        }
    ),
    clitics_like_other_words=paradigms({"3 Sing Fem": "je", "2 Sing": "te ti", "1": "mi"}),
    possessive_lemmas=paradigms(
        {
            "1 Sing": "moj",
            "2 Sing": "tvoj",
            "1 Plur": "naš",
            "2 Plur": "vaš",
            "3 Sing MascNeut": "njegov",
            "3 Sing Fem": "njezin njen",
            "3 Plur": "njihov",
        }
    ),
    reflexive_possessive_lemmas=words("svoj"),
    reflexive_forms=words("sebe sebi sobom"),
    reflexive_particles=words("se"),
    relative_lemmas=words("koji čiji što šta tko ko kakav"),
    anaphoric_adjectives=words("isti imenovan imenovani imenovati potonji dotičan dotični"),
    naming_adjectives=words("imenovan imenovani imenovati"),
    plain_pronoun="on",
    speech_verbs=words(
        """
        reći kazati govoriti veljeti veliti velim izjaviti dodati dodavati istaknuti istaći isticati naglasiti
        naglašavati poručiti poručivati objasniti objašnjavati pojasniti pojašnjavati tvrditi ustvrditi smatrati
        navesti navoditi napomenuti napominjati zaključiti zaključivati priopćiti saopštiti saopćiti upozoriti
        upozoravati komentirati prokomentirati komentarisati ocijeniti oceniti priznati priznavati pisati napisati
        pričati ispričati pripovijedati pitati upitati zapitati odgovoriti odgovarati odvratiti uzvratiti viknuti
        vikati povikati uzviknuti uskliknuti kliknuti kriknuti šapnuti šaptati prošaptati prišapnuti progovoriti
        prozboriti nastaviti nastavljati početi započeti prekinuti primijetiti primetiti opaziti moliti zamoliti
        uzdahnuti promrmljati mrmljati pomisliti misliti otkriti otkrivati prisjetiti prisjećati potvrditi obećati
        najaviti zavapiti zajecati nasmijati nasmiješiti javiti obratiti pozdraviti zapovjediti
        """
    ),
    definition_cue=re.compile(r"(dalje u tekstu|u (daljnjem|daljem|nastavku) (tekstu|teksta)|u nastavku|dalje) :?"),
    ending=re.compile(r"(?<=\w\w)(-\w{1,5}|(?<=\w{3})j?(om|em|og|oga|oj|ima|ama)|(?<=[iy])j[aeiu]?|[aeiou])$"),
    fleeting_vowel=re.compile(r"(?<=\w\w[^aeiou])a(?=[rckl]$)"),
    possessive_suffix=re.compile(r"(?<=\w\w)(ljev|ov|ev|in)$"),
    womans_surname_form=re.compile(r"(?<=\w{3})(ov|ev|(?<=ić)k)(a|e|u|oj|om)$"),
    declinable_surname=re.compile(r"[^aeiouy.]$"),
    womans_first_name=re.compile(r"a$"),
    mens_names_like_womens=words(
        """
        nikola luka ilija andrija matija jakša siniša saša vanja ivica jurica perica tomica nikica josica mića miša
        ljubiša dragiša nemanja strahinja kosta sava pera mika jovica novica radiša borna noa roka jura jurja grga
        toma šima nikša mustafa hamza alija avdija musa isa salja jusa joža đura bariša zvonka nikolica andrea joshua
        """
    ),
    names_of_either_gender=words("matija saša vanja ivica miša sava pera mika borna noa andrea"),
    womens_names_like_mens=words(
        """
        ines nives iris doris karmen dolores mirjam ester ingrid astrid nevis agnes elizabet karin miriam mercedes
        hillary margaret catherine mary jane kate mare ane jele
        """
    ),
    womans_title=re.compile(
        r"(nica|ica|kinja|inja|orka|erka|arka|antka|entka|čanka|tka)$|^(gospođa|gđa|žena|majka|kći|kćer|sestra|supruga)$"
    ),
)
