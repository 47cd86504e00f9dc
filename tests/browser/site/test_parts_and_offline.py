"""Parts that load later, copies in one file, and the site without its server."""

import io
import json
import shutil

import pytest
from PIL import Image

from support.hosting import Host
from support.lab import build_lab, press
from support.project import contents, first_load, page_names

NASTY = '</script><!-- <script> <img src=x onerror="throw 1"> $& `${1}` \\ " ž 🐸\n\u2028'
FIRST = "edition one started first"
SECOND = "edition one started first and second, </script><!-- `$3`"
FETCH = "fetch(arguments[0]).then(answer => answer.text(), String).then(arguments[1])"
CACHES = "caches.keys().then(arguments[0])"
# Resolves once the worker has looked for a new release, and has taken it on or given up.
UPDATE = """(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting
        || registration.active.state != "activated") await new Promise(go => realTimeout(go, 20));
})().then(arguments[0])"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return build_lab(tmp_path_factory.mktemp("lab"))


def wait_until_kept(page):
    page.wait(lambda: page.js("return !!navigator.serviceWorker.controller"))


def forgive(page, *pieces):
    page.collect_errors()
    page.errors = [error for error in page.errors if not any(p in error for p in pieces)]


def check_parts(page):
    assert page.text("#out") == "edition one, 2, 1"
    assert press(page, "#first") == FIRST
    assert press(page, "#second") == SECOND
    assert press(page, "#first") == FIRST


def check_copy(page, file):
    page.of("#data", f"e.value = {json.dumps(NASTY)}")
    file.write_text(press(page, "#copy"), "utf-8")
    page.go(file.as_uri())
    assert page.of("#embedded-text", "e.textContent") == NASTY
    assert page.each("img", "e.naturalWidth") == [8, 8]
    assert page.css("#embedded-text", "background-image").startswith('url("data:')
    assert not page.shown("a") and not page.shown("#cannot-start")
    assert "Apache License" in file.read_text("utf-8")
    check_parts(page)
    assert press(page, "#copy") == ""


def test_the_first_load_holds_no_part_and_only_users_get_a_template(lab, site):
    first = [*first_load(lab, "index"), "packed/lab.js"]
    assert not any(b"one started" in (lab / name).read_bytes() for name in first)
    assert not list(site.glob("templates/cards*"))


def test_from_disk_a_missing_part_is_tried_again_and_a_copy_works(page, lab, tmp_path):
    site = shutil.copytree(lab, tmp_path / "site")
    page.go((site / "index.html").as_uri())
    for folder in ("packed", "templates"):
        (site / folder).rename(tmp_path / folder)
    assert (press(page, "#first"), press(page, "#copy")) == ("None", "")
    forgive(page, "/packed/", "/templates/")
    for folder in ("packed", "templates"):
        (tmp_path / folder).rename(site / folder)
    assert press(page, "#first") == FIRST
    assert page.text("#embedded-text") == ""
    assert page.of("#picture", "e.getAttribute('src')") == "pictures/dot.svg"
    assert page.all("link[rel=manifest]") == []
    page.reload()
    check_parts(page)
    check_copy(page, tmp_path / "copy.html")


def test_on_a_host_a_missing_part_is_tried_again_and_a_copy_works(page, lab, tmp_path):
    with Host({"/lab/": lab}) as host:
        host.missing = ["worker.js"]
        page.go(host.address)
        host.missing = ["worker.js", "modules/"]
        assert press(page, "#first") == "None"
        host.missing = ["worker.js"]
        assert press(page, "#first") == FIRST
        assert press(page, "#second") == SECOND
        forgive(page, "404")
        check_copy(page, tmp_path / "copy.html")


def test_after_one_visit_everything_works_with_the_server_gone(page, site):
    with Host({"/a b/č/": site}) as host:
        page.go(host.address + "index.html")
        wait_until_kept(page)
    for name in ["", *(f"{name}.html" for name in page_names())]:
        page.go(f"{host.address}{name}?lang=sl&seed=x#y")
        assert page.of("html", "e.lang") == "sl"
        if name != "windows.html":  # It is linked after the first paint.
            page.wait(lambda: page.all("link[rel=manifest]"))
    assert page.all("link[rel=manifest]") == []
    needed = [n for n in contents(site) if not n.startswith(("packed/", "prepared-", "worker."))]
    lengths = page.driver.execute_async_script(
        """Promise.all(arguments[0].map(async name => (await (await fetch(name)).blob()).size))
            .then(arguments[1], arguments[1])""",
        needed,
    )
    assert lengths == [(site / name).stat().st_size for name in needed]
    forgive(page, "favicon.ico", "fetching the script")


@pytest.mark.needs("DevTools protocol")
def test_a_site_is_kept_though_its_first_paint_comes_after_its_load(page, lab):
    """As in a tab that was opened in the background."""
    hold = "window.held = []; window.requestAnimationFrame = action => held.push(action)"
    with Host({"/late/": lab}) as host, page.starting_with(hold):
        page.go(host.address)
        assert not any(path.endswith("worker.js") for path, _ in host.log)
        page.js("while (held.length) held.shift()()")
        wait_until_kept(page)


def test_a_release_arrives_whole_and_spares_open_pages_and_other_copies(page, lab, tmp_path):
    new = build_lab(tmp_path / "new", "two")
    half = shutil.copytree(new, tmp_path / "half")
    shutil.copy(lab / "pictures" / "dot.svg", half / "pictures")
    run = page.driver.execute_async_script
    with Host({"/lab/": lab, "/lab/other/": lab}, caching="max-age=600") as host:
        for address in (host.address + "other/", host.address):
            page.go(address)
            run(UPDATE)
        before = run(CACHES)
        assert len(before) == 2

        host.folders["/lab/"] = half
        run(UPDATE)
        assert run(CACHES) == before
        host.folders["/lab/"] = new
        run(UPDATE)
    # The page that was open all along is still on the old release, in every file.
    assert "edition one" in run(FETCH, "pictures/dot.svg")
    check_parts(page)
    page.js("location.reload()")  # Firefox's driver would go round the worker.
    page.settle()
    assert page.text("#out").startswith("edition two")
    assert press(page, "#first") == "edition two started first"
    assert "edition two" in run(FETCH, "pictures/dot.svg")
    page.go(host.address)
    page.wait(lambda: len(run(CACHES)) == 2)
    page.go(host.address + "other/")
    check_parts(page)
    forgive(page, "integrity", "SRI", "Failed to fetch", "fetching the script")
    check_copy(page, tmp_path / "copy.html")


def test_the_manifest_has_our_icons_in_their_sizes(site):
    manifest = json.loads((site / "manifest.json").read_text("utf-8"))
    kinds = {(icon["sizes"], icon.get("purpose", "any")) for icon in manifest["icons"]}
    assert kinds >= {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in manifest["icons"]:
        image = Image.open(io.BytesIO((site / icon["src"]).read_bytes()))
        assert "{}x{}".format(*image.size) == icon["sizes"]
    assert (site / manifest["start_url"]).is_file()
