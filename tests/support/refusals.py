"""Ask the compiler what it refuses in some files."""

from parlour.cache import cache_at
from parlour.compile.source import read_modules
from parlour.compile.translation import translate


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def check(*packages):
    return translate(read_modules(*packages), cache_at())[1]
