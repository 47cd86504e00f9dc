"""What is really drawn."""

import io

from PIL import Image


def screenshot(page):
    page.still()
    return Image.open(io.BytesIO(page.driver.get_screenshot_as_png())).convert("RGB")


def picture_of(page, target):
    box = page.box(target)
    return screenshot(page).crop(tuple(map(round, (box.left, box.top, box.right, box.bottom))))


def brightness(image, x, y):
    return sum(image.getpixel((round(x), round(y)))) / 3
