"""What Transcrypt's licence asks to travel with its runtime, from the installed package."""

from importlib import metadata
from pathlib import Path

FILE = "transcrypt-licence.txt"
INTRODUCTION = """\
The scripts of this site were compiled by Transcrypt {version}, then shortened and renamed.
What follows applies to whatever they hold of Transcrypt and its runtime, and not to Parlour.
"""
# Transcrypt's own notice only points to the licence. It ships the full text with its minifier.
TEXTS = ["license_reference.txt", "modules/org/transcrypt/minify/closure_compiler/license.txt"]


def transcrypt_licence() -> str:
    package = metadata.distribution("transcrypt")
    folder = Path(str(package.locate_file("transcrypt")))
    texts = [(folder / name).read_text("utf-8") for name in TEXTS]
    return "\n".join([INTRODUCTION.format(version=package.version), *texts])
