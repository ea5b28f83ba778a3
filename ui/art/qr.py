"""QR codes, black on white, as cameras read them best."""

from io import BytesIO

import segno


def png(url: str) -> bytes:
    segno.make_qr(url).save(drawn := BytesIO(), kind="png", scale=8)
    return drawn.getvalue()


def svg(url: str) -> bytes:
    segno.make_qr(url).save(drawn := BytesIO(), kind="svg", light="#fff", omitsize=True)
    return drawn.getvalue()
