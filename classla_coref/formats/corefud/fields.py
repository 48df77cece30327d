"""CorefUD's names for things."""

KEYS = ("Entity", "Bridge", "SplitAnte")
FIELDS = "eid-etype-head-other"
HEADER = f"# global.Entity = {FIELDS}"

TYPE_OF_ETYPE = {"organization": "org", "other": "thing"}
ETYPE_OF_TYPE = {"group": "person", "org": "organization", "thing": "other"} | {
    etype: etype
    for etype in ("person", "place", "animal", "plant", "object", "substance", "time", "number", "abstract", "event")
}
