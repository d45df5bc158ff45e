"""Pixels to PNG, quickly enough to do it for every frame."""

import struct

import numpy as np
from isal import isal_zlib as zlib  # The same format, several times faster.
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


def encode_png(pixels: Pixels) -> bytes:
    """RGBA to PNG with no row filters. Pillow always tries them, which is far slower."""
    height, width, _ = pixels.shape
    rows = np.zeros((height, 1 + 4 * width), np.uint8)  # Each begins with its filter type, 0.
    rows[:, 1:] = pixels.reshape(height, -1)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)),
        (b"IDAT", zlib.compress(rows.data, level=1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )
