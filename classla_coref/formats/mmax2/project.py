"""The files that all documents of an MMAX2 project share: paths, DTDs, schemes and the style sheet."""

from classla_coref.document import KINDS, TYPES
from classla_coref.formats.markup import DECLARATION, element, lines
from classla_coref.formats.output import Shared

NAMESPACES = "www.eml.org/NameSpaces"

_COMMON_PATHS = """<common_paths>
<basedata_path>Basedata/</basedata_path>
<customization_path>Customizations/</customization_path>
<scheme_path>Schemes/</scheme_path>
<style_path>Styles/</style_path>
<markable_path>Markables/</markable_path>
<views><stylesheet>coref.xsl</stylesheet></views>
<annotations>
<level name="coref" schemefile="coref.xml" customization_file="coref.xml">$_coref_level.xml</level>
<level name="sentences" schemefile="sentences.xml" customization_file="sentences.xml">$_sentence_level.xml</level>
</annotations>
</common_paths>"""

_STYLE = f"""<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:mmax="org.eml.MMAX2.discourse.MMAX2DiscourseLoader"
    xmlns:coref="{NAMESPACES}/coref" xmlns:sentences="{NAMESPACES}/sentences">
  <xsl:output method="text" indent="no" omit-xml-declaration="yes"/>
  <xsl:strip-space elements="*"/>
  <xsl:template match="word">
    <xsl:value-of select="mmax:registerDiscourseElement(@id)"/>
    <xsl:text> </xsl:text>
    <xsl:apply-templates select="mmax:getStartedMarkables(@id)" mode="opening"/>
    <xsl:value-of select="mmax:setDiscourseElementStart()"/>
    <xsl:apply-templates/>
    <xsl:value-of select="mmax:setDiscourseElementEnd()"/>
    <xsl:apply-templates select="mmax:getEndedMarkables(@id)" mode="closing"/>
  </xsl:template>
  <xsl:template match="coref:markable" mode="opening">
    <xsl:value-of select="mmax:addLeftMarkableHandle(@mmax_level, @id, '[')"/>
  </xsl:template>
  <xsl:template match="coref:markable" mode="closing">
    <xsl:value-of select="mmax:addRightMarkableHandle(@mmax_level, @id, ']')"/>
  </xsl:template>
  <xsl:template match="sentences:markable" mode="closing"><xsl:text>&#10;</xsl:text></xsl:template>
</xsl:stylesheet>"""

_WORDS_DTD = """<!ELEMENT words (word*)>
<!ELEMENT word (#PCDATA)>
<!ATTLIST word id ID #REQUIRED base CDATA #IMPLIED hasNps CDATA #IMPLIED lastInPar CDATA #IMPLIED>
"""
_MARKABLES_DTD = "<!ELEMENT markables (markable*)>\n<!ATTLIST markable id ID #REQUIRED>\n"


def _attribute(name: str, type: str, values: tuple[str, ...], **more: str) -> str:
    choices = [element("value", {"id": f"{name}_{value}", "name": value}) for value in values]
    return element("attribute", {"id": name, "name": name, "type": type, **more}, lines(choices, 1))


def _pointer(name: str, what: str, colour: str) -> str:
    texts = {"point_to_markable_text": f"Mark as {what}", "remove_pointer_to_markable_text": f"Unmark as {what}"}
    return _attribute(name, "markable_pointer", ("not_set", "set"), color=colour, style="lcurve", **texts)


def _scheme() -> str:
    attributes = [
        _attribute(
            "coref_class",
            "markable_set",
            ("coref_class",),
            color="green",
            style="rcurve",
            add_to_markableset_text="Mark as coreferent",
            remove_from_markableset_text="Unmark as coreferent",
            adopt_into_markableset_text="Move into this entity",
            merge_into_markableset_text="Merge the two entities",
        ),
        _attribute("kind", "nominal_list", ("none", *KINDS)),
        _attribute("entity_type", "nominal_list", ("none", *TYPES)),
        _pointer("bridging_antecedent", "bridging antecedent", "blue"),
        _pointer("split_antecedents", "split antecedent", "red"),
        *(_attribute(name, "freetext", (name,)) for name in ("entity_name", "bridging_relation", "head_word", "other")),
    ]
    return element("annotationscheme", {}, lines(attributes))


def shared_files() -> dict[str, str]:
    rules = [element("rule", {"pattern": "{all}", "style": "foreground=blue"})]
    xml = {
        "common_paths.xml": _COMMON_PATHS,
        "Styles/coref.xsl": _STYLE,
        "Schemes/coref.xml": _scheme(),
        "Schemes/sentences.xml": "<annotationscheme/>",
        "Customizations/coref.xml": element("customization", {}, lines(rules)),
        "Customizations/sentences.xml": "<customization/>",
    }
    files = {name: f"{DECLARATION}\n{content}\n" for name, content in xml.items()}
    files |= {"Basedata/words.dtd": _WORDS_DTD, "Markables/markables.dtd": _MARKABLES_DTD}
    return {name: Shared(content) for name, content in files.items()}
