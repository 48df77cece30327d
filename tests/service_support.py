"""What the service's tests send, and how they read the answers."""

from classla_coref import formats

TEXT = "Ana Babić stigla je u Split. Ona ondje živi."
CHAIN = ["Ana Babić", "Ona"]
CONLLU = """\
# sent_id = a
# text = Ana spava.
1 Ana Ana PROPN mine Case=Nom|Gender=Fem|Number=Sing 2 nsubj _ Note=kept
2 spava spavati VERB mine Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ SpaceAfter=No
3 . . PUNCT mine _ 2 dep _ _

# sent_id = b
# text = Ona sanja.
1 Ona on PRON mine Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs 2 nsubj _ _
2 sanja sanjati VERB mine Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ SpaceAfter=No
3 . . PUNCT mine _ 2 dep _ _

"""
CONLLU = "".join(line if line[0] == "#" else line.replace(" ", "\t") for line in CONLLU.splitlines(keepends=True))
TCF = """\
<?xml version="1.0" encoding="UTF-8"?>
<D-Spin xmlns="http://www.dspin.de/data" version="5">
  <MetaData xmlns="http://www.dspin.de/data/metadata"><source>radio</source></MetaData>
  <TextCorpus xmlns="http://www.dspin.de/data/textcorpus" lang="hr">
    <text>Ivana pjeva. Ona pleše.</text>
    <tokens>
      <token ID="a">Ivana</token><token ID="b">pjeva</token><token ID="c">.</token>
      <token ID="d">Ona</token><token ID="e">pleše</token><token ID="f">.</token>
    </tokens>
    <sentences><sentence ID="x" tokenIDs="a b c"/><sentence ID="y" tokenIDs="d e f"/></sentences>
    <POStags tagset="mine"><tag tokenIDs="a">IME</tag></POStags>
    <phonetics transcription="IPA"><pron tokID="a">iʋana</pron></phonetics>
  </TextCorpus>
</D-Spin>
"""


def chains(result, format="conllu"):
    return [
        [document.mention_text(mention) for mention in entity.mentions]
        for document in formats.read_string(result, format)
        for entity in document.entities
    ]


def column(conllu, number):
    return [line.split("\t")[number] for line in conllu.splitlines() if line.partition("\t")[0].isdecimal()]
