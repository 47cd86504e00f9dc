"""The project without its games, for a test that brings its own. It builds much sooner."""

import shutil

from support.project import copy_project


def bare_project(folder):
    project = copy_project(folder)
    for page in list(project.glob("src/games/*/page.py")):
        shutil.rmtree(page.parent)
    for file in [*project.glob("static/*.html"), *project.glob("static/*.css")]:
        file.unlink()
    return project
