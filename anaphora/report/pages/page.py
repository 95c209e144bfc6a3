"""What every page shares: one file that holds its style, script and data, and fetches nothing."""

import base64
import hashlib
import json
import zlib
from functools import cache
from pathlib import Path

import jinja2

_ASSETS = Path(__file__).with_name("assets")


def render_page(name: str, title: str, data: object = None, **fields: object) -> str:
    """The template `name`.html with `name`.css. If there is `data`, `name`.js shows it.

    The script may have further parts, `name`-*.js, which come first.
    `fields` are escaped for the template. Scripts put `data` into the page as text nodes only.
    """
    parts = sorted(path.name for path in _ASSETS.glob(f"{name}-*.js"))
    script = "" if data is None else _joined("page.js", *parts, f"{name}.js")
    template = _templates().get_template(f"{name}.html")
    return template.render(
        title=title,
        style=_joined("page.css", f"{name}.css"),
        script=script,
        script_hash=in_base64(hashlib.sha256(script.encode()).digest()),
        data=_packed(data),
        **fields,
    )


def in_base64(content: bytes) -> str:
    return base64.b64encode(content).decode("ascii")


def _packed(data: object) -> str:
    """Compressed JSON in base64, which is small, and in which no text can close a tag."""
    text = json.dumps(data, separators=(",", ":"), allow_nan=False)
    return in_base64(zlib.compress(text.encode("ascii")))


def _joined(*names: str) -> str:
    return "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in names)


@cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
