"""Croatian nouns and names whose declension their ending does not tell. Entries are in lower case."""

from classla_coref.languages.grammar import words

# The last `a` drops before an ending (ministar, ministra), also in compounds of these.
FLEETING_A = tuple(
    words("""
    ministar centar metar vjetar petar aleksandar dmitar kadar zadar cipar dabar spektar teatar orkestar semestar
    registar filtar litar kalibar cilindar tigar svekar meštar embar tobar
    ritam sajam zajam najam pojam dojam obujam azam izam jaram
    tjedan rujan ovan stupanj siječanj travanj svibanj lipanj srpanj pucanj bubanj toranj pladanj žrvanj
    sužanj svežanj režanj ugalj kašalj pedalj čavao egipat ansambal
    """)
)
# `a` stays, though the word ends in -ac or -ak.
STABLE_A = words("""
    korak oblak junak prosjak rođak manijak luđak prvak seljak dječak ujak zemljak težak vojak čudak divljak
    kajak imenjak veseljak novak irak bošnjak poljak slovak kozak kurjak
    ruksak ortak sokak konjak pješak mužjak madrac mrak zrak znak predznak isak balzac chirac isaac
    """)
OBLIQUE_STEMS = {
    "nokat": "nokt", "lakat": "lakt", "ocat": "oct", "međuvrijeme": "međuvremen", "sisak": "sisk",
    "pas": "ps", "san": "sn", "otac": "oc", "sudac": "suc", "svetac": "svec", "dio": "dijel",
    "udio": "udjel", "posao": "posl", "ugao": "ugl", "orao": "orl", "kotao": "kotl", "pakao": "pakl",
    "smisao": "smisl", "pavao": "pavl", "anđeo": "anđel", "đavao": "đavl", "pepeo": "pepel", "predio": "predjel",
    "vrabac": "vrapc", "dijete": "djetet", "vrijeme": "vremen", "nevrijeme": "nevremen", "ime": "imen",
    "poluvrijeme": "poluvremen", "prezime": "prezimen", "rame": "ramen", "pleme": "plemen", "sjeme": "sjemen",
    "breme": "bremen", "vreme": "vremen", "dete": "detet", "dugme": "dugmet", "tele": "telet", "pile": "pilet",
    "drvo": "drvet", "djevojče": "djevojčet", "momče": "momčet", "uže": "užet", "štene": "štenet", "janje": "janjet",
    "podne": "podnev", "popodne": "popodnev", "poslijepodne": "poslijepodnev", "deo": "del", "misao": "misl",
    "zamisao": "zamisl", "pomisao": "pomisl", "čakovec": "čakovc", "kumrovec": "kumrovc", "vrbovec": "vrbovc",
}  # fmt: skip
IRREGULAR_SINGULARS = {
    "bog": "bog boga bogu boga bože bogu bogom",
    "kći": "kći kćeri kćeri kćer kćeri kćeri kćeri",
    "mati": "mati matere materi mater mati materi materom",
    "doba": "doba doba dobu doba doba dobu dobom",
    "put": "put puta putu put pute putu putem",
}
# The nominative, genitive, dative and accusative.
IRREGULAR_PLURALS = {
    "čovjek": "ljudi ljudi ljudima ljude", "čovek": "ljudi ljudi ljudima ljude", "oko": "oči očiju očima oči",
    "uho": "uši ušiju ušima uši", "ruka": "ruke ruku rukama ruke", "noga": "noge nogu nogama noge",
    "gost": "gosti gostiju gostima goste", "prst": "prsti prstiju prstima prste", "sat": "sati sati satima sate",
    "mjesec": "mjeseci mjeseci mjesecima mjesece", "otac": "očevi očeva očevima očeve",
    "kći": "kćeri kćeri kćerima kćeri", "dio": "dijelovi dijelova dijelovima dijelove",
    "posao": "poslovi poslova poslovima poslove", "ugao": "uglovi uglova uglovima uglove",
    "san": "snovi snova snovima snove", "sestra": "sestre sestara sestrama sestre",
    "zemlja": "zemlje zemalja zemljama zemlje", "pas": "psi pasa psima pse",
    "vjetar": "vjetrovi vjetrova vjetrovima vjetrove", "pojam": "pojmovi pojmova pojmovima pojmove",
    "sajam": "sajmovi sajmova sajmovima sajmove", "dojam": "dojmovi dojmova dojmovima dojmove",
    "stupanj": "stupnjevi stupnjeva stupnjevima stupnjeve", "kadar": "kadrovi kadrova kadrovima kadrove",
    "zajam": "zajmovi zajmova zajmovima zajmove", "bubanj": "bubnjevi bubnjeva bubnjevima bubnjeve",
    "turčin": "turci turaka turcima turke",
}  # fmt: skip
# One syllable and no -ov- in the plural, and the reverse.
SHORT_PLURALS = words("dan konj zub mrav crv đak grk rus čeh rom fan gram cent bit škamp volt vat inč put")
LONG_PLURALS = words(
    "slučaj tečaj golub sokol labud jastreb pojas pljusak vitez trošak lijek svijet cvijet tijek snijeg"
)
# The genitive plural gets an `a` inside its last consonants (pjesma, pjesama).
GENITIVES_WITH_A = words("""
    pjesma djevojka točka daska crkva naranča pripovijetka izložba marka igra basna banka stranka ovca
    pismo društvo staklo jutro rebro sedlo veslo dobro
    """)
# Men's names that decline like nouns in -a (Ivo, Ive; Ante, Ante).
NAMES_LIKE_FEMININES = words("""
    ivo pero miro mato jozo božo grgo vlado drago ljubo mijo miho andro đuro krešo mišo stipo đivo joso tomo niko
    anto frano zvone ante mate stipe jure frane šime mile rade vlade vice tome kiro mićo braco dado
    """)
NAMES_IN_O = words("""
    marko darko branko zlatko slavko ranko janko stanko vinko zvonko željko mirko ratko vlatko matko duško boško
    joško zdravko zdenko dinko srećko nedjeljko milenko veljko rajko hinko bojko boyko danilo mihailo momčilo milo
    bruno mario dario antonio silvio sergio fabio flavio giorgio claudio paolo carlo marco franco francesco roberto
    alberto umberto riccardo ricardo fernando pedro pablo diego hugo leonardo romano stefano guido enrico franjo
    """)
# Nouns in -ka, -ga, -ha for people and yet with -ci, -zi, -si in the dative; and things without it.
SOFTENING = words("majka djevojka supruga sluga unuka svastika")
NOT_SOFTENING = words("liga kuga droga marka kolega tuga duga alga sinagoga psiha epoha freska maska pasha baka")
FEMININE_ACRONYMS = words("EU BiH BIH RH EK SFRJ SRJ RS SCG")
# Capitalised, but saying only what a person is.
TITLES = words("""
    gospodin gospođa gospođica majstor doktor profesor predsjednik premijer ministar general grof barun kapetan
    hrvat hrvatica srbin srpkinja bošnjak rus ruskinja čeh grk turčin nijemac njemica talijan francuz englez mađar
    poljak slovak bugarin rumunj šveđanin norvežanin finac danac kinez irac škot
    """)
