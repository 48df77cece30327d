"""The page around the views. It loads nothing, and its policy lets no script run but its own."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from classla_coref.viewer.spans import as_text


def asset(name: str, package: str = "classla_coref.viewer") -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


STYLE, PAGE_STYLE, SCRIPT = asset("viewer.css"), asset("page.css"), asset("viewer.js")


class Html(str):
    """A whole page, of which Jupyter shows the body inline."""

    def _repr_html_(self) -> str:
        return self.partition("<body>")[2].rpartition("</body>")[0]


def framed(body: str, title: str, lang: str, *, style: str = "", script: str = "", policy: Sequence[str] = ()) -> Html:
    """The rules for the page as a whole stay in the head, so that they do not reach a notebook."""
    script = SCRIPT + script
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    rules = "; ".join(["default-src 'none'", "style-src 'unsafe-inline'", f"script-src 'sha256-{digest}'", *policy])
    return Html(
        f'<!DOCTYPE html>\n<html lang="{lang}">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{rules}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{as_text(title)}</title>\n<style>\n{PAGE_STYLE}{style}</style>\n</head>\n"
        f"<body>\n<style>\n{STYLE}</style>\n{body}\n<script>{script}</script>\n</body>\n</html>\n"
    )
