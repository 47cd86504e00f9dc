"""Generated programs give CPython's results in the typed build and in the untyped one."""

from compiler.generator import program
from parlour.cache import cache_at
from parlour.compile import compile_program
from parlour.compile.source import read_modules
from parlour.compile.translation import Translator
from parlour.site.bundle import classic
from parlour.site.games import Games
from support.project import ROOT

ENTRY = """from games.web.browser import window
{imports}
def start() -> None:
    window.notes = [{calls}]
"""


def write_package(folder, programs):
    files = {"games/web/browser.py": "window = globalThis"}
    files |= {f"{package}/__init__.py": "" for package in ("made", "games", "games/web")}
    files |= {f"made/{name}.py": text for name, text in programs.items()}
    files["made/entry.py"] = ENTRY.format(
        imports="\n".join(f"from made.{name} import probe as {name}" for name in programs),
        calls=", ".join(f"repr({name}())" for name in programs),
    )
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return read_modules(folder / "games", folder / "made")


def in_cpython(text):
    names = {}
    exec(text, names)
    return repr(names["probe"]())


def doubted(files):
    found = Translator(files, cache_at(), is_typed=True).found
    return {name.removeprefix("made.") for name, (_, doubts) in found.items() if doubts}


def test_a_program_is_right_whether_or_not_its_types_are_trusted(driver, tmp_path):
    programs = {f"p{seed}": program(seed) for seed in range(80)}
    doubts = doubted(write_package(tmp_path / "all", programs))
    trusted = {name: text for name, text in programs.items() if name not in doubts}
    assert len(trusted) >= 10 and len(doubts) >= 10  # Both ways are tried.
    for label, chosen in {"typed": trusted, "all": programs}.items():
        files = write_package(tmp_path / label, chosen)
        driver.get("about:blank")
        driver.execute_script(classic(compile_program(files), "made.entry"))
        found = dict(zip(chosen, driver.execute_script("return [...notes]"), strict=True))
        assert found == {name: in_cpython(text) for name, text in chosen.items()}, label


def test_the_games_leave_no_doubt_and_so_are_built_with_their_types():
    assert doubted(Games(ROOT / "src" / "games", cache_at()).needed) == set()
