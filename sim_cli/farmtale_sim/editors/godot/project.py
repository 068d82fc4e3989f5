"""The files under one `res://`. No reference may leave it, or come back round to its own file."""

from functools import cached_property
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_sim.editors.files import MAX_DEPTH, is_file, locate
from farmtale_sim.editors.godot.checks import problems
from farmtale_sim.editors.godot.document import Document
from farmtale_sim.editors.godot.imports import images_by_alias
from farmtale_sim.editors.godot.values import ExtResource, SubResource, Value

TEXT_SUFFIXES = (".tscn", ".tres", ".escn")


@attrs.frozen
class Held:
    """A value, and the file whose ids it uses."""

    value: Value
    document: Document


@attrs.frozen(eq=False)
class Resource:
    """A resource that is written as text, or else only the file that it would come from."""

    type: str
    path: str = ""
    """As the scene spells it; empty for one that is built in."""
    file: Path | None = None
    document: Document | None = None
    properties: dict[str, Held] = attrs.Factory(dict)
    uid: str = ""

    def get(self, key: str) -> Value:
        return held.value if (held := self.properties.get(key)) else None


def find_root(file: Path) -> Path | None:
    """The nearest folder upward with a `project.godot`."""
    return next((it for it in file.resolve().parents if is_file(it / "project.godot")), None)


class Project:
    def __init__(self, scene: str | Path, root: str | Path | None = None) -> None:
        """Reads a scene, and every text scene and resource that it leads to."""
        self.missing: dict[str, None] = {}
        """The scenes and text resources that are absent, in the order met."""
        self._documents: dict[Path, Document] = {}
        self._files: dict[tuple[Document, str], Path | None] = {}
        self._resources: dict[tuple[Document, Value], Resource] = {}
        self.scene = Document.load(file := Path(scene))
        self.root = Path(root) if root else find_root(file) or file.parent
        self._follow(self.scene, (file.resolve(),))

    def _follow(self, document: Document, chain: tuple[Path, ...]) -> None:
        if faults := problems(document):
            raise BadInput(*faults)
        for line, section in document.numbered():
            if section.tag != "ext_resource":
                continue
            path = section.word("path")
            try:
                file = self._files[document, path] = self._locate(path, chain[-1].parent)
            except BadInput as error:
                raise error.at(document.file, line) from None
            if file in chain:
                loop = " → ".join(it.name for it in (*chain[chain.index(file) :], file))
                raise document.error(f"files refer to each other in a loop: {loop}", line)
            if not path.lower().endswith(TEXT_SUFFIXES) or file in self._documents:
                continue
            if len(chain) >= MAX_DEPTH:
                raise document.error(f"files may refer to each other {MAX_DEPTH} deep", line)
            if file and is_file(file):
                self._documents[file] = Document.load(file)
                self._follow(self._documents[file], (*chain, file))
            else:
                self.missing[path] = None

    def _locate(self, path: str, beside: Path) -> Path | None:
        if path.startswith("uid://"):
            return None
        if path.startswith("res://"):
            return locate(path.removeprefix("res://"), self.root, self.root)
        if ":" in path:
            raise BadInput(f"{path[:80]!r} leaves the project root, {self.root.resolve()}")
        return locate(path, beside, self.root)

    def resource(self, held: Held | None) -> Resource | None:
        """What a reference stands for; the same object each time."""
        if held is None or not isinstance(held.value, ExtResource | SubResource):
            return None
        key = held.document, held.value
        if key not in self._resources:
            self._resources[key] = self._read(held.document, held.value)
        return self._resources[key]

    def image_of(self, texture: Resource) -> Path | None:
        """Its file, though the scene may name only Godot's own copy, or where it used to be."""
        if texture.file and is_file(texture.file):
            return texture.file
        copy = texture.get("load_path")
        for alias in (copy, texture.uid, texture.path):
            if alias and isinstance(alias, str) and alias in self._imported:
                return self._imported[alias]
        if isinstance(copy, str):
            # Godot names its copy NAME-HASH.ctex, so the image that is missing can be named.
            name = copy.rpartition("/")[2].rpartition("-")[0]
            return self._locate(f"res://.godot/imported/{name}", self.root) if name else None
        return texture.file

    @cached_property
    def _imported(self) -> dict[str, Path]:
        return images_by_alias(self.root)

    def _read(self, owner: Document, reference: ExtResource | SubResource) -> Resource:
        section = owner[reference]
        kind, path = section.word("type"), section.word("path")
        if isinstance(reference, ExtResource):
            file = self._files[owner, path]
            if file not in self._documents:
                return Resource(kind, path, file, uid=section.word("uid"))
            owner = self._documents[file]
            section, kind = owner["."], owner.sections[0].word("type") or kind
        properties = {key: Held(value, owner) for key, value in section.properties.items()}
        return Resource(kind, path, None, owner, properties)
