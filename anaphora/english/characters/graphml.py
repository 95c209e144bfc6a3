"""The network of who speaks to whom, as GraphML."""

import re
from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

Row = Mapping[str, object]

_NODE_KEYS = {
    "label": "string", "name": "string", "gender": "string", "document": "string",
    "entity": "int", "mentions": "int", "quotes": "int", "words": "int",
}  # fmt: skip
_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def graphml(cast: Iterable[Row], network: Iterable[Row]) -> str:
    """A directed graph, weighted by quotations. A node's id is its entity's.

    Where the rows have several values of `document`, an id is like `2.17`: the document's
    number, and the entity's.
    """
    people = list(cast)
    documents = {
        name: n for n, name in enumerate(dict.fromkeys(p.get("document") for p in people), 1)
    }

    def node(row: Row, key: str) -> str:
        return (
            f"{documents[row.get('document')]}.{row[key]}" if len(documents) > 1 else str(row[key])
        )

    root = ElementTree.Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    keys = [*(("node", key, type) for key, type in _NODE_KEYS.items()), ("edge", "weight", "int")]
    for owner, key, type in keys:
        attributes = {"id": key, "for": owner, "attr.name": key, "attr.type": type}
        ElementTree.SubElement(root, "key", attributes)
    graph = ElementTree.SubElement(root, "graph", edgedefault="directed")
    for person in people:
        element = ElementTree.SubElement(graph, "node", id=node(person, "entity"))
        for key, value in {"label": person["name"], **person}.items():
            if key in _NODE_KEYS:
                _add(element, key, value)
    for edge in network:
        ends = {"source": node(edge, "speaker"), "target": node(edge, "addressee")}
        _add(ElementTree.SubElement(graph, "edge", ends), "weight", edge["quotes"])
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add(element: ElementTree.Element, key: str, value: object) -> None:
    ElementTree.SubElement(element, "data", key=key).text = _NOT_XML.sub(" ", str(value))
