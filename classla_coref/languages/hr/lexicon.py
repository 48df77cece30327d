"""Croatian words for names and triples, with the Serbian and Bosnian variants."""

from classla_coref.languages.grammar import words
from classla_coref.languages.lexicon import Lexicon

LEXICON = Lexicon(
    honorifics=words(
        """
        gospođa gospođica grof grofica barun barunica princ princeza kralj kraljica car carica knez kneginja ban vezir
        papa fra don proto maestro stric strina ujak ujna teta tetka baka djed kum kuma starac
        """
    ),
    descriptors=words(
        """
        tvrtka kompanija poduzeće preduzeće firma korporacija grupa bend sastav ansambl klub momčad udruga
        organizacija list dnevnik tjednik časopis portal proizvođač operater lanac grad gradić selo mjesto otok rijeka
        film roman knjiga album pjesma serija model program projekt
        """
    ),
    classifiers=words("republika kraljevina kneževina grad država rijeka"),
    regions=("sjever", "sever", "jug", "juž", "istoč", "zapad", "srednj", "središnj"),
    relational=words(
        """
        vlada ured ogranak podružnica reprezentacija predsjedništvo uprava policija vojska ministarstvo veleposlanstvo
        otac majka sin kći kćer brat sestra muž žena suprug supruga udovica unuk unuka djed baka rođak prijatelj
        prijateljica odvjetnik odvjetnica branitelj savjetnik glasnogovornik zamjenik nasljednik suradnik ubojica
        """
    ),
    determiners=words("sav jedan isti sam"),
    capitals=words(
        """
        Zagreb Beograd Sarajevo Podgorica Priština Skoplje Skopje Tirana Atena Atina Sofija Bukurešt Ankara Ljubljana
        Moskva Washington Vašington Bruxelles Brussels Brisel Berlin Pariz London Rim Beč Budimpešta Kišinjev Nikozija
        Peking Teheran Kijev Varšava Prag Madrid Haag Hag
        """
    ),
    pronouns=("ja", "ti", "on", "ona", "ono", "mi", "vi", "oni", "one", "ona"),
    clitics=words(
        """
        li sam si je smo ste su ću ćeš će ćemo ćete bih bi bismo biste mi ti mu joj nam vam im me te ga ju nas vas ih
        se
        """
    ),
    clause_openers=words(
        """
        kad kada gdje gde kako zašto kamo kuda odakle otkada otkud otkad otkako dok čim koliko što zar neka nek
        """
    ),
    genitive_verbs=words("nemati imati biti nestati lišiti osloboditi"),
    modal_verbs=words(
        """
        moći morati htjeti hteti smjeti smeti trebati željeti želeti početi prestati nastaviti pokušati umjeti
        """
    ),
    future_auxiliaries=words("htjeti hteti"),
    negation="ne",
    negative_forms=words(
        """
        ne nisam nisi nije nismo niste nisu neću nećeš neće nećemo nećete nemoj nemojmo nemojte
        """
    ),
    negated_verbs={"nemati": "imati"},
    agent_prepositions=frozenset({"od", "od strane"}),
    clause_markers={
        **dict.fromkeys(("ako", "ukoliko"), "conditional"),
        **dict.fromkeys(("da", "kako"), "complement"),
        **dict.fromkeys(("navodno", "tobože", "neslužbeno"), "hearsay"),
        **dict.fromkeys(("prema", "po"), "source"),
        **dict.fromkeys(("ni", "niti"), "nor"),
        **dict.fromkeys(("i", "ili", "te"), "and"),
    },
    claim_verbs=words(
        """
        vjerovati verovati sumnjati posumnjati držati pretpostavljati pretpostaviti procijeniti procjenjivati
        ocjenjivati očekivati nadati strahovati predviđati predvidjeti poricati poreći negirati demantirati
        demantovati zanijekati nijekati opovrgnuti optužiti optuživati teretiti izvijestiti izvještavati izvestiti
        javljati objaviti prenositi prenijeti svjedočiti posvjedočiti uvjeravati ponoviti ponavljati podsjetiti
        podsjećati ukazati ukazivati sugerirati insistirati inzistirati iznijeti iznositi najavljivati obećavati
        potvrđivati kazivati požaliti žaliti
        """
    ),
    claim_nouns=words(
        """
        riječ reč mišljenje tvrdnja navod izjava podatak procjena procena izvješće izvještaj izveštaj pisanje
        priopćenje saopštenje ocjena ocena istraživanje anketa izvor informacija optužnica iskaz stručnjak analitičar
        """
    ),
)
