import io
import subprocess
import sys
from random import Random

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from service.errors import Problem
from service.photos import heic
from service.photos import shrinking as photos

RED = (220, 30, 30)
PHONE_KINDS = {"JPEG": {}, "MPO": {"save_all": True, "append_images": [Image.new("RGB", (9, 9))]}}
PHONE_KINDS |= {"HEIC": {"tile_size": 128}}


def saved(picture, kind, **options):
    file = io.BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(picture).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        picture.save(file, kind, **options)
    return file.getvalue()


def scene(size=(400, 300)):
    """N
    o two of its turns and mirror images are alike."""
    across = Image.linear_gradient("L").rotate(90)
    return Image.merge("RGB", [across, Image.linear_gradient("L"), across]).resize(size)


def kept(original):
    return Image.open(io.BytesIO(photos.shrink(original)))


def refusal(original):
    with pytest.raises(Problem) as refused:
        photos.shrink(original)
    return refused.value.code.removeprefix("photo-"), refused.value.details.get("number")


def assert_alike(one, other):
    assert one.size == other.size
    assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 4


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Elm Street"
    return tags.tobytes()


def claiming(width, height, mode="RGB", **options):
    """A JPEG with only the header of one that large."""
    small = saved(Image.new(mode, (0x123, 0x123)), "JPEG", **options)
    return small.replace(b"\x01\x23" * 2, height.to_bytes(2) + width.to_bytes(2), 1)


@pytest.fixture
def by_tiles(monkeypatch):
    """A small HEIC is then read as a very large one is."""
    monkeypatch.setattr(photos, "_MAX_HEIC_MEGAPIXELS", 0)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", [*PHONE_KINDS, "HEIC by tiles"])
def test_a_phones_photo_is_kept_upright(request, kind, orientation):
    if kind == "HEIC by tiles":
        request.getfixturevalue("by_tiles")
        kind = "HEIC"
    upright = scene()
    upright.getexif()[ExifTags.Base.Orientation] = orientation
    original = saved(scene(), kind, exif=exif(orientation), **PHONE_KINDS[kind])
    assert_alike(kept(original), ImageOps.exif_transpose(upright))


@pytest.mark.parametrize("kind", [*PHONE_KINDS, "PNG", "WEBP", "AVIF"])
def test_nothing_is_kept_of_where_a_photo_was_taken(kind):
    notes = {"exif": exif(6), "xmp": b"<x>Elm Street</x>", "comment": "Elm Street"}
    original = saved(scene(), kind, **notes, **PHONE_KINDS.get(kind, {}))
    assert b"Elm Street" in original
    assert b"Elm Street" not in photos.shrink(original)
    assert [name for name, _ in kept(original).applist] == ["APP0"]


def test_a_grainy_photo_is_kept_small():
    noise = Image.frombytes("RGB", (1600, 1200), Random(1).randbytes(1600 * 1200 * 3))
    assert len(photos.shrink(saved(noise, "JPEG"))) <= photos.KEPT_BYTES


@pytest.mark.parametrize("size", [(2300, 1100), (130, 4200)])
def test_tiles_make_the_same_picture_as_the_whole(size):
    original = saved(scene(size), "HEIC", tile_size=512, exif=exif(6))
    whole = heic.reduce_image(heic.open_image(original), 2)
    assert_alike(heic.reduce_grid(heic.open_grid(original), 2), whole)


def test_a_large_heic_in_one_piece_is_told_its_own_limit(by_tiles):
    assert refusal(saved(scene(), "HEIC")) == ("too-many-pixels", 0)


@pytest.mark.parametrize("kind", ["PNG", "HEIC"])
def test_deep_grey_stays_grey(kind):
    grey = kept(saved(Image.new("I;16", (64, 64), 0x8080), kind)).getpixel((9, 9))
    assert grey == pytest.approx((128,) * 3, abs=3)


@pytest.mark.parametrize("size", [(1, 1), (1, 65_500), (65_500, 1), (7, 9000)])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
def test_any_shape_is_kept(kind, size):
    picture = kept(saved(Image.new("RGB", size, RED), kind))
    assert max(picture.size) <= photos.KEPT_SIDE
    assert picture.getpixel((0, 0)) == pytest.approx(RED, abs=9)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: b"a shopping list", ("unreadable", None)),
        (lambda: saved(Image.effect_noise((99, 99), 50), "PNG")[:900], ("unreadable", None)),
        (lambda: saved(scene(), "JPEG")[:900], ("unreadable", None)),
        (lambda: saved(Image.new("1", (1, 70_000)), "PNG"), ("too-long", 65_500)),
        (lambda: saved(Image.new("1", (6000, 6000)), "PNG"), ("too-many-pixels", 25)),
        (lambda: saved(scene(), "PNG") + bytes(21 * 2**20), ("too-large", 20)),
        (lambda: saved(scene(), "JPEG", progressive=True) + bytes(21 * 2**20), ("too-large", 20)),
        (lambda: claiming(20_000, 20_000), ("too-many-pixels", 210)),
        (lambda: claiming(16_320, 12_240, progressive=True), ("too-many-pixels", 86)),
        (
            lambda: claiming(9000, 9000, progressive=True, subsampling="4:4:4"),
            ("too-many-pixels", 43),
        ),
        (lambda: claiming(9000, 9000, "CMYK", progressive=True), ("too-many-pixels", 32)),
    ],
)
def test_a_refusal_names_the_limit_that_was_passed(file, cause):
    assert refusal(file()) == cause


@pytest.mark.parametrize("kind", PHONE_KINDS)
def test_a_phones_file_may_be_larger_than_others(kind):
    padding = (21 * 2**20).to_bytes(4) + b"free" + bytes(21 * 2**20 - 8)
    assert_alike(kept(saved(scene(), kind, **PHONE_KINDS[kind]) + padding), scene())


def test_a_damaged_heic_is_kept_or_refused(by_tiles):
    original, chance, outcomes = saved(scene(), "HEIC", tile_size=256), Random(1), set()
    for _ in range(200):
        damaged = bytearray(original)
        damaged[chance.randrange(original.index(b"mdat"))] = chance.randrange(256)
        try:
            outcomes.add(kept(bytes(damaged)).format)
        except Problem:
            outcomes.add("refused")
    assert outcomes == {"JPEG", "refused"}


_GROWTH = """
import re, sys
from service.photos.shrinking import shrink
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1000
before = peak()
shrink(sys.stdin.buffer.read())
print(peak() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("kind", "size"), [("JPEG", (9248, 6936)), ("JPEG", (16_384, 12_288)), ("HEIC", (9248, 6936))]
)
def test_the_largest_photos_of_phones_take_little_memory(kind, size):
    original = saved(Image.new("RGB", size, RED), kind, tile_size=512)
    run = [sys.executable, "-c", _GROWTH]
    assert int(subprocess.run(run, input=original, capture_output=True, check=True).stdout) < 100
