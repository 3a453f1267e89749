"""QR codes for links."""

import base64
import io

import segno


def qr_svg(url: str) -> bytes:
    """Black on white whatever the theme, and never a Micro QR, which phones can't read."""
    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", scale=6, light="white", xmldecl=False)
    return image.getvalue()


def qr_data_uri(url: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(qr_svg(url)).decode()
