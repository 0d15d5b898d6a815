"""Compiles `game/ai/kernel/` into the extension module `_scopa_kernel`.

    python build/kernel.py                  into the running Python's site-packages
    python build/kernel.py --into FOLDER
    python build/kernel.py --c-only FILE.c  for a cross-compiler; build it with -O3

The modules are joined into one and their short forms spelt out: see `dialect.py` there.
"""

import argparse
import ast
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

MODULE = "_scopa_kernel"
PACKAGE = "game.ai.kernel"
AI_FOLDER = Path(__file__).resolve().parents[1] / "game" / "ai"
KERNEL_FOLDER = AI_FOLDER / "kernel"

DIRECTIVES = (
    "# cython: language_level=3, infer_types=True, cdivision=True, cpow=True\n"
    "# cython: auto_pickle=False, binding=False\n"
)
DECORATORS = {
    "native": ("cython.cfunc", "cython.inline", "cython.nogil", "cython.exceptval(check=False)"),
    "record": ("cython.final", "cython.cclass"),
}
# Fused multiplications round differently, and a seed should give one move on every processor.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv", "-ffp-contract=off"]
NOT_COMPILED = 77  # the status that tells the compiler's failure from a crash of setuptools
SETUP = f"""
import sys
from setuptools import Extension, setup
module, *flags = sys.argv[1:]
extension = Extension(module, [module + ".c"], extra_compile_args=flags)
try:
    setup(ext_modules=[extension], script_args=["-q", "build_ext", "-i"])
except SystemExit as error:
    print(error, file=sys.stderr)
    sys.exit({NOT_COMPILED})
"""
PROBE = """
#include <Python.h>
PyMODINIT_FUNC PyInit_probe(void) { return PyModule_New("probe"); }
"""


class KernelError(Exception):
    """The kernel was not built. The message holds what the tools said."""


class NoCompiler(KernelError):
    """Not even a trivial extension can be compiled here."""


def _bindings(tree: ast.Module) -> Iterator[tuple[str, str | None]]:
    """A module's top-level names, each with what it imports, if it comes from elsewhere."""
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name, None
            case ast.Assign() | ast.AnnAssign():
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                for part in (part for target in targets for part in ast.walk(target)):
                    if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                        yield part.id, None
            case ast.Import(names):
                yield from ((each.asname or each.name, each.name) for each in names)
            case ast.ImportFrom(str(module), names) if not module.startswith(PACKAGE):
                yield from ((each.asname or each.name, f"{module}.{each.name}") for each in names)


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


class Joiner(ast.NodeTransformer):
    """Gathers modules, each after those it imports, in Cython's pure-Python syntax."""

    def __init__(self) -> None:
        self.sources: list[str] = []
        self.joined = {KERNEL_FOLDER / "dialect.py"}
        self.constants: dict[str, ast.expr] = {}
        self.owners: dict[str, tuple[Path, str | None]] = {}
        self._read(KERNEL_FOLDER / "dialect.py")

    def add(self, file: Path) -> None:
        if file not in self.joined:
            self.joined.add(file)
            tree = self.visit(self._read(file))
            self.sources.append(ast.unparse(ast.fix_missing_locations(tree)))

    def _read(self, file: Path) -> ast.Module:
        """Once the modules are joined, a second use of a name would silently replace the first."""
        tree = ast.parse(file.read_text(encoding="utf-8"), file)
        for name, imported in _bindings(tree):
            owner, first_import = self.owners.setdefault(name, (file, imported))
            if owner != file and name != "__all__" and not (imported and imported == first_import):
                raise KernelError(
                    f"{name} is defined in both {owner.name} and {file.name}. "
                    "The kernel's modules are joined into one, so rename one of the two."
                )
        return tree

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        module = node.module or ""
        if not module.startswith(PACKAGE):
            return node
        inner = module.removeprefix(PACKAGE).lstrip(".")
        for name in [inner] if inner else [alias.name for alias in node.names]:
            self.add(KERNEL_FOLDER / f"{name}.py")
        return None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self.constants.get(node.id, node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        # `terms.SWEEP`: a constant reached through its module.
        if KERNEL_FOLDER / f"{ast.unparse(node.value)}.py" in self.joined and node.attr.isupper():
            return self.constants[node.attr]
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(ast.Name("Annotated"), ast.Tuple([ast.Subscript(_, item), size])):
                return _expression(f"{ast.unparse(item)}[{eval(ast.unparse(size))}]")
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self.generic_visit(node)
        match node:
            case ast.AnnAssign(ast.Name(name), ast.Subscript(ast.Name("Final"), kind), value):
                assert value is not None
                source = ast.unparse(value)
                if not isinstance(kind, ast.Name):
                    table = f"cython.declare({ast.unparse(kind)})"
                    return ast.parse(f"{name} = {table}\n{name} = {source}")
                cast = f"cython.cast(Mask, {source})" if kind.id == "Mask" else f"({source})"
                self.constants[name] = _expression(cast)
                return None
            case ast.AnnAssign(annotation=ast.Constant(str(name))):
                # Cython takes a quoted type, a record's own name, for any object.
                node.annotation = _expression(name)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        # For `a.b.c += 1` Cython would count a reference to `a.b`, which needs the lock.
        self.generic_visit(node)
        return ast.Assign([node.target], ast.BinOp(node.target, node.op, node.value))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if self._spell_out_decorators(node) and ast.unparse(node.returns or node) == "None":
            node.returns = _expression("cython.void")
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._spell_out_decorators(node)
        return self.generic_visit(node)

    def visit_With(self, node: ast.With) -> ast.AST:
        if ast.unparse(node.items[0]) == "nogil":
            node.items[0].context_expr = _expression("cython.nogil")
        return self.generic_visit(node)

    def _spell_out_decorators(self, node: ast.FunctionDef | ast.ClassDef) -> bool:
        names = [ast.unparse(decorator) for decorator in node.decorator_list]
        spelt = [each for name in names for each in DECORATORS.get(name, [name])]
        node.decorator_list = [_expression(each) for each in spelt]
        return spelt != names


def joined_source(extra_modules: Sequence[Path] = ()) -> str:
    joiner = Joiner()
    for file in (KERNEL_FOLDER / "entry.py", *extra_modules):
        joiner.add(file)
    fingerprint: Any = runpy.run_path(str(AI_FOLDER / "fingerprint.py"))["source_fingerprint"]
    dialect = (KERNEL_FOLDER / "dialect.pxi").read_text(encoding="utf-8")
    return "\n".join([DIRECTIVES, dialect, f"FINGERPRINT = {fingerprint()!r}", *joiner.sources, ""])


def _run_python(folder: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def write_c(target: Path, module: str = MODULE, extra_modules: Sequence[Path] = ()) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{module}.pyx")
        source.write_text(joined_source(extra_modules), encoding="utf-8")
        done = _run_python(folder, "-m", "cython", source.name, "-o", str(target.resolve()))
    if done.returncode:
        raise KernelError(f"Cython could not translate the kernel:\n{done.stdout}")
    sys.stderr.write(done.stdout)


def check_compiler() -> None:
    """Raises `NoCompiler`. It is tried without `FLAGS`, since a bad flag is a fault of ours."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(PROBE, encoding="utf-8")
        done = _run_python(folder, "-c", SETUP, "probe")
    if done.returncode == NOT_COMPILED:
        raise NoCompiler(f"There is no working C compiler with Python's headers:\n{done.stdout}")


def build(into: Path, module: str = MODULE, extra_modules: Sequence[Path] = ()) -> Path:
    """Raises `NoCompiler` if the machine is at fault, and otherwise `KernelError`."""
    with tempfile.TemporaryDirectory() as folder:
        write_c(Path(folder, f"{module}.c"), module, extra_modules)
        done = _run_python(folder, "-c", SETUP, module, *FLAGS)
        if done.returncode:
            check_compiler()
            raise KernelError(f"The kernel's C could not be compiled:\n{done.stdout}")
        sys.stderr.write(done.stdout)
        name = module + sysconfig.get_config_var("EXT_SUFFIX")
        # A running game may have the old file open: replace it in one step, never write into it.
        arriving = into / f"{name}.{os.getpid()}.tmp"
        shutil.copy(Path(folder, name), arriving)
        return arriving.replace(into / name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the search kernel.")
    parser.add_argument("--into", type=Path, default=Path(sysconfig.get_path("platlib")))
    parser.add_argument("--c-only", type=Path, metavar="FILE.c")
    args = parser.parse_args()
    try:
        if args.c_only:
            write_c(args.c_only)
        else:
            print(build(args.into))
    except KernelError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
