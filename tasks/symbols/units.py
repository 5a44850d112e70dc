"""The C files of a build, each preprocessed by cc65 with the build's own flags, and parsed once."""

import os
import pickle
import posixpath
import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from ...common.cache import content_digest, digest, file_digest, load, store
from ..inputs import input_files
from ..toolchains.debug import CSources
from ..toolchains.tools import CC65, BuildError, run_tool
from .scope import Dialect, Scope

_MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\b(?!\()")
_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*(?:["<]([^">\n]+)|\w)')
_IF = re.compile(r"(?m)^[ \t]*#[ \t]*(?:el)?if(?:n?def)?\b([^/\n]*)")
_NAME = re.compile(r"\b[A-Za-z]\w*")
_NESTING = re.compile(
    r"""(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|#(?:\\\n|[^\n])*|[{}]|\bstatic\b"""
)
_PROBE = "@macro@"


class Unit(NamedTuple):
    source: str
    inputs: list[str]
    scope: Scope
    problem: str = ""  # what the preprocessor could not follow


class _Preprocessed(NamedTuple):
    text: str
    macros: dict[str, str]
    inputs: list[str]
    problem: str


class Units:
    def __init__(self, sources: CSources, folder: Path, caches: list[Path]) -> None:
        """`folder` is where the tools ran. New entries go into the first of the caches."""
        self.sources = sources
        self.folder = folder / sources.folder
        self.caches = caches
        self.alternative: Units | None = None  # the same files, with flags that may have been given
        self.text_of = cache(self._text_of)
        self._holders = cache(self._holders_of)
        self.digest_of = cache(lambda path: file_digest(self.folder / path))
        self._includes = cache(self._includes_of)
        self._on_the_path = cache(lambda name: self._header(name, *self._search))
        self._inputs = cache(self._inputs_of)
        self._units: dict[str, Unit | None] = {}
        self._macros = cache(lambda path: _MACRO.findall(self.text_of(path)))
        flags = sources.flags
        self._search = [flag[2:] for flag in flags if flag.startswith("-I") and flag[2:]]
        self._search += [path for flag, path in pairwise(flags) if flag in ("-I", "--include-dir")]
        signed = "-j" in flags or "--signed-chars" in flags
        self.dialect = Dialect(sources.compiler, signed, "c64" in flags)

    def _text_of(self, path: str) -> str:
        try:
            text = (self.folder / path).read_text(encoding="latin-1")
        except OSError:
            return ""
        return text.removeprefix("\xef\xbb\xbf")

    @cached_property
    def compiled(self) -> list[Unit]:
        return self._read(self.sources.files)

    @cached_property
    def spare(self) -> list[Unit]:
        """The headers that no C includes, as in a game in assembly, each read alone."""
        included = {path for unit in self.compiled for path in unit.inputs}
        return self._read([path for path in self._headers if path not in included])

    def mentioning(self, name: str, source: str = "") -> list[Unit]:
        """Parsing is slow, so only the files that may have the name are read: `source`, if it does.

        Spare headers are read only for a name that nothing else knows.
        """
        builds = [self, *filter(None, [self.alternative])]
        own = [source] if source in self.sources.files else []
        for paths in (own, self.sources.files):
            likely = self._may_mention(paths, name)
            if found := _mentioning((unit for one in builds for unit in one._read(likely)), name):
                return found
        is_near = any(name in self.text_of(path) for path in self._headers)
        return _mentioning(self.spare, name) if is_near else []

    def _may_mention(self, paths: list[str], name: str) -> list[str]:
        """`##` and the flags can make a name that stands in no file."""
        if not paths or any(name in flag or "##" in flag for flag in self.sources.flags):
            return paths
        holders = self._holders(name) | self._holders("##")
        return [path for path in paths if not holders.isdisjoint(self._inputs(path))]

    def _holders_of(self, text: str) -> set[str]:
        return {path for path, whole in self._texts.items() if text in whole}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {one: self.text_of(one) for path in self.sources.files for one in self._inputs(path)}

    def may_have_static_in_function(self, path: str) -> bool:
        return any(_has_inner_static(self.text_of(one)) for one in self._inputs(path))

    def open_switches(self) -> list[str]:
        """The macros that an #if asks for, and that nothing defines."""
        texts = [self.text_of(path) for path in (*self.sources.files, *self._headers)]
        asked = {
            name for text in texts for line in _IF.findall(text) for name in _NAME.findall(line)
        }
        defined = {name for text in texts for name in _MACRO.findall(text)}
        return sorted(asked - defined - {"defined", *self._given})

    @property
    def _given(self) -> list[str]:
        return re.findall(r"(?:^| )-D ?(\w+)", " ".join(self.sources.flags))

    @cached_property
    def _headers(self) -> list[str]:
        generated = (path.relative_to(self.folder) for path in self.folder.glob("build/*/*.h"))
        paths = [*input_files(self.folder), *sorted(path.as_posix() for path in generated)]
        return [path for path in paths if path.lower().endswith((".h", ".hpp"))]

    @cached_property
    def _key(self) -> str:
        """A new header can hide another of the same name, so their list is part of it."""
        code = [file_digest(path) for path in sorted(Path(__file__).parent.glob("*.py"))]
        return digest(code, CC65.identity(), self.sources.flags, self._headers)

    def _read(self, paths: list[str]) -> list[Unit]:
        units = self._units
        units |= {path: self._cached(path) for path in paths if path not in units}
        missing = [path for path in paths if units[path] is None]
        if missing:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                outputs = pool.map(self._preprocessed, missing)
                from .parser import read_file

                for path, (text, macros, inputs, problem) in zip(missing, outputs, strict=True):
                    digests = {one: self.digest_of(one) for one in inputs}
                    scope = read_file(text, macros, self.dialect)
                    units[path] = made = Unit(path, inputs, scope, problem)
                    if not problem:
                        entry = self.caches[0] / _entry_name(path)
                        entry.parent.mkdir(parents=True, exist_ok=True)
                        store(entry, self._key, digests, pickle.dumps(made))
        return [unit for path in paths if (unit := units[path])]

    def _cached(self, path: str) -> Unit | None:
        for folder in self.caches:
            if entry := load(folder / _entry_name(path), self._key, self.digest_of):
                unit: Unit = pickle.loads(entry.content)
                return unit
        return None

    def _includes_of(self, path: str) -> list[str]:
        """All that it may include, under any #if. With -E, cc65 does not say what it read."""
        found = []
        for name in _INCLUDE.findall(self.text_of(path)):
            if not name:  # a macro names it
                return self._headers
            found += self._header(name, posixpath.dirname(path)) or self._on_the_path(name)
        return list(dict.fromkeys(found))

    def _header(self, name: str, *folders: str) -> list[str]:
        """The first of that name, if there is one."""
        places = (posixpath.join(folder, name) for folder in folders)
        return [*map(posixpath.normpath, islice(filter(self.text_of, places), 1))]

    def _inputs_of(self, path: str) -> list[str]:
        inputs = [path]
        for one in inputs:
            inputs += [header for header in self._includes(one) if header not in inputs]
        return inputs

    def _preprocessed(self, path: str) -> _Preprocessed:
        """cc65 cannot list its macros, so the file gets a last line that uses each."""
        from tempfile import TemporaryDirectory

        text, inputs = self.text_of(path), self._inputs(path)
        names = dict.fromkeys(
            [*self._given, *(name for one in inputs for name in self._macros(one))]
        )
        probes = "".join(f'{_PROBE} "{name}" {name}\n' for name in names)
        first = "#undef __CC65__\n" if self.dialect.compiler == "oscar64" else ""
        first += "#include <stdint.h>\n" if path not in self.sources.files else ""
        with TemporaryDirectory() as scratch:
            copy, output = Path(scratch, "unit.c"), Path(scratch, "unit.i")
            copy.write_text(f"{first}{text}\n\n{probes}{_PROBE}\n", encoding="latin-1")
            flags = ["-I", str(Path(path).parent), *self.sources.flags]
            try:
                run_tool([CC65.require(), "-E", *flags, "-o", output, copy], self.folder)
            except BuildError as error:
                reason = str(error).replace(str(copy), path).splitlines()[:2][-1]
                return _Preprocessed("", {}, [path], f"{path} cannot be preprocessed: {reason}")
            code, *answers, _ = output.read_text(encoding="latin-1").split(_PROBE)
        pairs = (answer.split('"', 2)[1:] for answer in answers)
        macros = {name: value.strip() for name, value in pairs if value.strip() not in ("", name)}
        return _Preprocessed(code, macros, inputs, "")


@cache
def _has_inner_static(text: str) -> bool:
    """Within braces, or in a macro."""
    depth = 0
    for found in _NESTING.finditer(text):
        word = found[0]
        depth += (word == "{") - (word == "}")
        if (word == "static" and depth) or (word[0] == "#" and "static" in word):
            return True
    return False


def _entry_name(path: str) -> str:
    return content_digest(os.fsencode(path))[:16] + ".entry"


def _mentioning(units: Iterable[Unit], name: str) -> list[Unit]:
    return [
        unit
        for unit in units
        if name in unit.scope.variables
        or name in unit.scope.constants
        or name in unit.scope.typedefs
        or name in unit.scope.unparsed
    ]
