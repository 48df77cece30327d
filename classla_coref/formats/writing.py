"""From documents to one string, or to one download."""

import io
import zipfile
from collections.abc import Iterable

from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.formats import registry
from classla_coref.formats.output import distinct_stem
lazy from classla_coref import viewer


def write_string(documents: Iterable[Document], format: str) -> str:
    writer = registry.get(format, "write")
    if format == "html":
        return str(viewer.page(list(documents)))
    rendered = []
    for number, document in enumerate(documents, 1):
        if writer.one_document and number > 1:
            raise CorefError(f"{format} holds one document a file, and there are several; name a folder with -o")
        rendered.append(writer.render(document, number))
    return writer.header + "".join(rendered)


def download(documents: Iterable[Document], format: str) -> tuple[bytes, str, str]:
    """The content, media type and extension of one file with the documents: a ZIP archive, if they need several."""
    writer, documents = registry.get(format, "write"), list(documents)
    if writer.write is not None and (not writer.one_document or len(documents) < 2 or format == "html"):
        return write_string(documents, format).encode(), writer.media_type, writer.extension
    files: dict[str, str] = {}
    taken: dict[str, int] = {}
    for document in documents:
        files |= writer.files(document, distinct_stem(document.id, taken))
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue(), "application/zip", ".zip"


def dropped_line(format: str, dropped: Iterable[str]) -> str:
    return f"{format} cannot hold, and so dropped: {', '.join(sorted(dropped, key=str.lower))}"
