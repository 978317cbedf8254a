"""Printing and making in Chromium, on each transport."""

import io
import zipfile

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from reditum_print.commands import main
from referee.spec import load_spec, read_spec
from tests.reditum_print import pdfs
from tools.browser import launched

SEARCH_MS = 240_000
UPRIGHT_ONCE_TURNED = 6
"""The EXIF orientation of a phone that is held upright."""


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def pick(page, name):
    button(page, name).tap()
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")


def begin(page, start):
    button(page, "Make", exact=False).tap()
    button(page, start, exact=False).tap()
    expect(page.locator("#plan [data-spot]").first).to_be_attached()


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def downloaded(page, control):
    with page.expect_download(timeout=SEARCH_MS) as download:
        control.tap()
    return download.value.path().read_bytes()


def add_photo(page):
    """From a phone: it lies on its side, and says where it was taken."""
    upright = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)])
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x010E] = UPRIGHT_ONCE_TURNED, "at home in Secretville"
    upright.resize((900, 1200)).rotate(90, expand=True).save(file, "JPEG", exif=exif)
    photo = {"name": "anna.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    page.get_by_label("Choose a picture").set_input_files(photo)
    expect(page.locator("#cropper img")).to_have_js_property("naturalHeight", 1200)


def photos_in(data):
    with pdfs.structure(data) as pdf:
        streams = [one for one in pdf.objects if hasattr(one, "read_raw_bytes")]
        images = [one.read_raw_bytes() for one in streams if one.get("/Subtype") == "/Image"]
    return [Image.open(io.BytesIO(image)) for image in images]


def check_kit(data, width, height):
    assert set(pdfs.page_sizes(data)) == {(width, height)}
    assert len(data) < 2_000_000
    assert all(line >= 0.25 and size >= 6.99 for line, size in pdfs.finest(data))
    with pdfs.structure(data) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    for page in pdfs.renders(data, 2):
        left, top, right, bottom = pdfs.ink_box(page, 2)
        assert min(left, top, width - right, height - bottom) >= 5.4
    assert pdfs.has_scale_bar(pdfs.render(data, 1, 3), 3)


def test_a_labyrinth_is_drawn_made_fair_printed_with_a_photo_and_played(screen, saved, tmp_path):
    page = screen(size="tablet", locale="en-US")
    begin(page, "Empty outline")
    expect(page.locator("#plan-faults li")).to_have_count(2)
    expect(button(page, "Print")).to_be_disabled()
    pick(page, "Centre")
    button(page, "D3").tap()
    pick(page, "All 4 sides")
    pick(page, "Gate: Red")
    button(page, "Above D1").tap()
    pick(page, "Yellow dot")
    button(page, "B2").tap()
    pick(page, "Wall")
    button(page, "D1-D2").tap()
    expect(button(page, "F4-G4")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#plan .badge")).to_have_count(4)

    pick(page, "Figures")
    page.get_by_label("Name of this team").fill("Anna")
    add_photo(page)
    page.get_by_label("Zoom").fill("2")
    x, y = middle(page.locator("#cropper .window"))
    drag(page, (x, y), (x + 30, y - 20))
    assert page.evaluate("getSelection().type") != "Range"

    pick(page, "Labyrinth")
    improve = button(page, "Make it fair")
    improve.evaluate("(one) => one.dataset.queue = one.dataset.queue.replace(/\\d+/, 300)")
    improve.tap()
    expect(button(page, "Take it")).to_be_visible(timeout=SEARCH_MS)
    assert page.locator("#plan .changed").count() > 0
    drawn = read_spec(downloaded(page, button(page, "ZIP file")), "drawn.zip")
    button(page, "Take it").tap()
    expect(improve).to_be_visible()
    page.reload()
    expect(improve).to_be_visible()
    (tmp_path / "mine.zip").write_bytes(downloaded(page, button(page, "ZIP file")))
    fair = load_spec(tmp_path / "mine.zip")
    assert fair.board.drawing != drawn.board.drawing
    assert fair.board.entrances == {"red": "D1", "green": "G4", "violet": "D7", "white": "A4"}
    photo = fair.look.pictures["knight-red"]
    assert (photo.crop.zoom, photo.crop.x < 0.5, photo.crop.y > 0.34) == (2, True, True)
    assert b"Secretville" not in photo.read()

    button(page, "Print").tap()
    expect(button(page, "Letter")).to_have_attribute("aria-pressed", "true")
    button(page, "With young children", exact=False).tap()
    expect(page.locator("#young")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_alt_text("Page 2", exact=True)).not_to_have_js_property("naturalWidth", 0)
    kit = downloaded(page, button(page, "Download", exact=False))
    check_kit(kit, 215.9, 279.4)
    options = ["--board=mine.zip", "--out=kit", "--paper=letter", "--rule=dragon-victim=home"]
    assert main(options) == 0
    commands = (tmp_path / "kit" / "kit.pdf").read_bytes()
    assert pdfs.texts(kit) == pdfs.texts(commands)
    assert "Anna" in " ".join(pdfs.texts(kit))
    ((ours,), (theirs,)) = photos_in(kit), photos_in(commands)
    assert ours.size == theirs.size
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 3

    button(page, "Play on this board").tap()
    page.locator("#dialog .start").tap()
    expect(page.locator("#game")).to_be_visible()
    first = saved(page).position.turn
    while saved(page).position.turn == first:
        state = page.locator("body").get_attribute("data-state")
        page.locator("#game:not([aria-disabled]) #prompt [data-do]").first.tap()
        expect(page.locator("body")).not_to_have_attribute("data-state", state)
    header = saved(page).header
    assert header.spec.board.drawing == fair.board.drawing
    assert header.rules == fair.rules.with_rule("dragon-victim", "home")


def test_a_drag_is_one_stroke_and_the_keys_draw_too(screen):
    page = screen(size="laptop")
    begin(page, "Empty outline")
    walls = page.locator("#plan [aria-pressed=true]")
    drag(page, middle(button(page, "A2-A3")), middle(button(page, "E2-E3")))
    expect(walls).to_have_count(5)
    page.keyboard.press("Control+z")
    expect(walls).to_have_count(0)
    button(page, "All 4 sides").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(walls).to_have_count(1)
    expect(walls).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Space")
    expect(walls).to_have_count(2)
    assert len({wall.get_attribute("data-spot").split(",")[1] for wall in walls.all()}) == 2


def test_a_tap_counts_before_the_new_tool_has_shown(screen):
    page = screen(size="laptop")
    begin(page, "Empty outline")
    (x, y), (right, _) = middle(button(page, "C3-D3")), middle(button(page, "D3-E3"))
    page.locator("#plan-buttons").evaluate("(one) => one.inert = true")
    button(page, "Centre").click()
    page.mouse.click((x + right) / 2 + 3, y)
    button(page, "Wall").click()
    page.mouse.click(x + 3, y)
    for name in ("C3-D3", "D3"):
        expect(page.locator("#plan [aria-pressed=true]")).to_have_attribute("aria-label", name)
        button(page, "Centre").click()


def test_the_form_shows_no_usual_line_for_a_renamed_card(screen):
    page = screen()
    begin(page, "Fresh labyrinth")
    pick(page, "Cards")
    line = page.locator("[name='print.cards.shield.line']")
    is_hidden = "(one) => getComputedStyle(one, '::placeholder').color === 'rgba(0, 0, 0, 0)'"
    assert not line.evaluate(is_hidden)
    page.locator("[name='print.cards.shield.title']").fill("Umbrella")
    assert line.evaluate(is_hidden)


def test_typing_is_never_disturbed_and_undone_as_a_whole(screen):
    page = screen(size="phone")
    begin(page, "Fresh labyrinth")
    pick(page, "Title")
    title = page.get_by_label("The game's title")
    title.press_sequentially("Granny's big maze", delay=15)
    expect(page.locator("#workshop h1")).to_have_text("Granny's big maze")
    expect(title).to_have_value("Granny's big maze")
    button(page, "Undo").click()
    expect(title).to_have_value("")


@pytest.mark.parametrize("name", ["VirtualTabletop.io", "A print shop near you"])
def test_an_export_has_the_commands_files(screen, tmp_path, name):
    page = screen(size="laptop")
    button(page, "Print", exact=False).tap()
    button(page, "Exports", exact=False).tap()
    ours = zipfile.ZipFile(io.BytesIO(downloaded(page, button(page, name, exact=False))))
    if name == "A print shop near you":
        assert main(["export", "cards-pdf", "--out=deck.pdf"]) == 0
        assert ours.read("deck.pdf") == (tmp_path / "deck.pdf").read_bytes()
        return
    assert main(["export", "vtt", "--out=room.vtt"]) == 0
    with zipfile.ZipFile(tmp_path / "room.vtt") as theirs:
        assert len(ours.namelist()) == len(theirs.namelist())
        largest = [max(map(one.read, one.namelist()), key=len) for one in (ours, theirs)]
    one, other = (Image.open(io.BytesIO(data)).convert("RGB") for data in largest)
    assert one.size == other.size
    assert pdfs.difference(one, other, blur=16) < 40


def test_a_drawing_outlives_a_killed_server(device):
    with launched("--port", 0) as (_, address):
        page = device(address, "tablet")
        begin(page, "Empty outline")
        pick(page, "C3-D3")
        page.close()
    with launched("--port", 0) as (_, address):
        page = device(address, "tablet")
        button(page, "Make", exact=False).tap()
        button(page, "My labyrinth 1", exact=False).first.tap()
        expect(button(page, "C3-D3")).to_have_attribute("aria-pressed", "true")
