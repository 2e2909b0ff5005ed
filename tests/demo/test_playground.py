"""The playground, started by its command and driven in headless Chromium."""

import os
import shutil
import socket
import subprocess
import sys
from urllib.parse import urlparse

import pytest
from helpers import FRENCH, ROOT

pytest.importorskip("streamlit", reason="needs the extra [demo]")
sync_api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
expect = sync_api.expect

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("playground")]

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ARABIC = "1\tنَام\t_\tVERB\t_\t_\t0\troot\t_\t_\n2\tوَلَد\t_\tNOUN\t_\t_\t1\tnsubj\t_\t_\n"


@pytest.fixture(scope="module")
def chromium():
    if not (path := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    return path


@pytest.fixture(scope="module")
def address(chromium, parser_name):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "spacy_realizer", "demo", "--port", str(port)]
    env = {**os.environ, "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.split()[-1] for line in server.stdout if "http://127.0.0.1" in line)
        finally:
            server.kill()


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def page(browser, address, request):
    """No test may raise a dialog or an exception, or ask another host for anything."""
    page, hosts, dialogs = browser.new_page(viewport={"width": 1280, "height": 1000}), set(), []
    page.on("request", lambda sent: hosts.add(urlparse(sent.url).hostname))
    page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
    expect.set_options(timeout=90_000)
    page.goto(address)
    expect(page.locator(".tree img")).to_be_visible()
    yield page
    if folder := os.environ.get("SPACY_REALIZER_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{request.node.name}.png")
    assert page.get_by_test_id("stException").count() == 0
    assert hosts - {None} == {"127.0.0.1"} and not dialogs
    page.close()


def choose(page, label, option):
    page.get_by_test_id("stSelectbox").filter(has_text=label).get_by_role("combobox").click()
    page.get_by_role("option", name=option, exact=True).click()


def enter(page, text):
    page.locator("textarea").fill(text)
    page.locator("textarea").press("Control+Enter")


def test_the_text_follows_the_changes(page):
    expect(page.locator(".regenerated")).to_contain_text("ate an apple")
    expect(page.locator(".lemmas")).to_contain_text("eat")
    expect(page.locator(".alternatives tr")).to_have_count(6)
    choose(page, "Number", "plural")
    expect(page.locator(".edited")).to_contain_text("The children quietly ate")
    page.get_by_label("Lemma", exact=True).fill("goose")
    page.keyboard.press("Enter")
    expect(page.locator(".edited")).to_contain_text("The geese quietly ate")
    for label, option, text in [
        ("Tense", "present", "The geese quietly eat"),
        ("Voice", "passive", "eaten by the geese"),
        ("Polarity", "negative", "An apple is n"),
    ]:
        choose(page, label, option)
        expect(page.locator(".edited")).to_contain_text(text)


def test_errors_are_messages_and_markup_is_text(page):
    enter(page, "The owl sleeps.")
    expect(page.locator(".edited")).to_have_text("The owl sleeps.")
    choose(page, "Voice", "passive")
    expect(page.locator(".message")).to_contain_text("object")
    enter(page, "1\t**x**\t_\tX\t_\t_\t1\troot\t_\t_")
    expect(page.locator(".message")).to_contain_text("line 1")
    lemmas = ["<script>alert(1)</script>", "**bold**", "<img/src=x/onerror=alert(1)>"]
    rows = [f"{i + 1}\t{lemma}\t_\tSYM\t_\t_\t{i}\tdep\t_\t_" for i, lemma in enumerate(lemmas)]
    enter(page, "\n".join(rows))
    for lemma in lemmas:
        for view in (".lemmas", ".regenerated", ".alternatives", ".edited"):
            expect(page.locator(view)).to_contain_text(lemma, ignore_case=True)


def test_other_languages_take_conllu(page):
    choose(page, "Language", "fr")
    expect(page.locator("textarea", has_text="apple")).to_have_count(0)
    enter(page, FRENCH.read_text(encoding="utf-8"))
    expect(page.locator(".regenerated")).to_have_text("Il parle du hamac.")
    choose(page, "Language", "ar")
    expect(page.get_by_text("will appear here")).to_be_visible()
    enter(page, ARABIC)
    expect(page.locator(".regenerated .sentence")).to_have_css("direction", "rtl")
