"""The documented slides, on a small screen. Their scripts come from npm, and not from the web."""

import re
import shlex
import subprocess
import sys

import pytest

from ..maps import DAYS, ROOT, notebook_path

SCREEN = {"width": 1280, "height": 720}
SCRIPTS = {
    "require.min.js": "requirejs/require.js",
    "jquery.min.js": "jquery/dist/jquery.js",
}
# With every fold open: the id of each cell that has a picture or a line of text off the screen.
CUT_OFF = """async () => {
    const name = Object.keys(require.s.contexts._.defined).find(each => /reveal.js$/.test(each));
    const deck = require(name), found = [];
    deck.configure({transition: "none"});
    document.querySelectorAll("details").forEach(fold => (fold.open = true));
    for (let slide = 0; slide < deck.getTotalSlides(); slide++, deck.next()) {
        await new Promise(done => setTimeout(done, 30));
        deck.layout();
        for (const cell of deck.getCurrentSlide().querySelectorAll(".jp-Cell")) {
            const range = document.createRange();
            range.selectNodeContents(cell);
            const boxes = [...range.getClientRects()], edge = cell.getBoundingClientRect().right;
            const isCut = box => box.top < 0 || box.bottom > innerHeight || box.right > edge + 1;
            if (boxes.some(isCut)) found.push(cell.id);
        }
    }
    return found;
}"""


@pytest.fixture(scope="module")
def slides(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slides")
    (folder / "notebooks").symlink_to(ROOT / "notebooks")
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    command = re.search(r"(?s)\.venv/bin/(jupyter nbconvert --to slides.*?)```", page)[1]
    subprocess.run(
        f"{shlex.quote(sys.executable)} -m {command}", shell=True, cwd=folder, check=True
    )
    [reveal] = set(
        re.findall(r"reveal\.js@[\d.]+", next(folder.glob("slides/*")).read_text("utf-8"))
    )
    install = [
        "npm",
        "install",
        "--prefix",
        folder,
        "--no-audit",
        reveal,
        "requirejs@2",
        "jquery@2",
    ]
    subprocess.run(install, check=True)
    return folder


@pytest.mark.parametrize("day", DAYS)
def test_every_slide_is_whole_on_the_screen_without_its_drawing_code(browser, slides, day):
    def serve(route):
        address = route.request.url
        in_reveal = re.search(r"(reveal\.js)@[\d.]+(/.*)", address)
        file = "".join(in_reveal.groups()) if in_reveal else SCRIPTS.get(address.split("/")[-1])
        return route.fulfill(path=slides / "node_modules" / file) if file else route.abort()

    page = browser.new_page(viewport=SCREEN)
    page.route(re.compile("^http"), serve)
    page.goto((slides / "slides" / f"{notebook_path(day).stem}.slides.html").as_uri())
    page.wait_for_selector(".reveal.ready")
    assert page.evaluate(CUT_OFF) == []
    pictures = notebook_path(day).read_text("utf-8").count('"image/png": "')
    assert page.locator(".slides img").count() == pictures
    assert "# Draw" not in page.locator(".slides").text_content()
    page.close()
