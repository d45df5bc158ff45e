"""From whatever the reader has to text, refusing the things that are not maps at all."""

import json
import re

from helpers.errors import InputError

_SAVE_AS_TEXT = "Save the map itself as plain text."
_BINARY_FILES = {
    b"\0GITCRYPT": "This file is encrypted with git-crypt. Run `git-crypt unlock` first.",
    b"PK\x03\x04": f"This is a zip archive or an office document. {_SAVE_AS_TEXT}",
    b"\x1f\x8b": "This file is compressed with gzip. Unpack it first.",
    b"%PDF": f"This is a PDF. {_SAVE_AS_TEXT}",
    b"\x89PNG": f"This is a picture. {_SAVE_AS_TEXT}",
}
# How the first line begins, and what that means.
_OTHER_TEXTS = {
    r"Puzzle inputs differ by user": (
        "this is the site's reply to someone who is not logged in. "
        "Log in, or renew your session token, and download the input again."
    ),
    r"Please don.t repeatedly request": (
        "this is the site's reply before a puzzle unlocks. Check the year and day, "
        "and download the input again."
    ),
    r"404 Not Found": (
        'this is the site\'s "404 Not Found" reply. Check the year and day in the address, '
        "and download the input again."
    ),
    r"<(!doctype|!--|\?xml|[a-z]+[\s>])": f"this is a web page (HTML). {_SAVE_AS_TEXT}",
    r"version \S*git-lfs": "this is a Git LFS pointer. Run `git lfs pull` to get the file.",
    r"\{\\rtf": f"this is rich text (RTF). {_SAVE_AS_TEXT}",
    r"""(\w+\s*=\s*)?[rb]?("{3}|'{3})""": "the map is in triple quotes. Delete them.",
    r"""(\w+\s*=\s*)?[rb]?["']?(\\n)?([\w.#]+(\\r)?\\n)++(?!\w*\.txt$)""": (
        "this is a string literal, with the escape \\n for each line end. "
        "Print it, and copy what is printed."
    ),
    r">": "the map is quoted, with '>' before each row. Delete those marks.",
    r"""(\w+\s*=\s*)?[\[(\s]*(["'])[\w.#]+\2\s*[,;\t\n]""": (
        "the cells or rows are in quotes, as in a CSV file or a list. Delete the quotes."
    ),
}
_FILE_NAME = re.compile(
    r"input|.*\w\.(txt|text|in|input|dat|csv|tsv|md|map)|.*[/\\]\w.*", re.IGNORECASE
)


def decode(content: str | bytes) -> str:
    """Decode, end every line with a line feed, and refuse what is plainly something else."""
    text = (content if isinstance(content, str) else _from_bytes(content)).lstrip("\ufeff")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")

    body = text.strip()
    for opening, meaning in _OTHER_TEXTS.items():
        if re.match(opening, body, re.IGNORECASE):
            line = text.count("\n", 0, text.index(body[0])) + 1
            raise InputError(f"Line {line}: {meaning}")
    if _is_file_name(body.strip("'\"")):
        raise InputError(
            f"{body!r} is a file name, not a map. Give the file's content, "
            "or in Python pass the name as a pathlib.Path."
        )
    return text


def _from_bytes(content: bytes) -> str:
    for signature, meaning in _BINARY_FILES.items():
        if content.startswith(signature):
            raise InputError(meaning)
    return content.decode(json.detect_encoding(content), "replace")


def _is_file_name(text: str) -> bool:
    """Names such as input.txt need catching, because they are also valid rows on day 8."""
    return len(text) <= 260 and bool(re.search("[a-zA-Z]", text) and _FILE_NAME.fullmatch(text))
