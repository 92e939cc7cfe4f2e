"""PNG and JPEG. Decoding one proves it whole, and saving it again drops its metadata."""

from PIL import Image, ImageOps, UnidentifiedImageError

from core.text import Text
from documents import limits
from documents.limits import Unreadable
from documents.readers.content import Content, Source

LONGEST_SIDE = 2000
"""Providers scale a larger image down, or refuse it."""


def read(source: Source) -> Content:
    Image.MAX_IMAGE_PIXELS = None  # Our own limit follows, with a better message.
    try:
        with Image.open(source.path, formats=["PNG", "JPEG"]) as image:
            width, height = image.size
            if width * height > limits.PIXELS:
                raise Unreadable(
                    Text(
                        "The image has more than {most:# pixel|# pixels}. Scale it down.",
                        most=limits.PIXELS,
                    )
                )
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image)
            if image.format == "PNG":
                upright.save(source.target.picture, "PNG")
            else:
                upright.convert("RGB").save(source.target.picture, "JPEG", quality=90)
    except UnidentifiedImageError:
        raise limits.damaged("no image header") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise limits.damaged(error) from None
    return Content(pixels=(width, height))
