"""Vaults of any size, with notes of some 250 words, links, secrets and a picture in twenty."""

import io
import random
import zipfile

from PIL import Image

from tests.campaigns.pictures.files import encoded

SYLLABLES = ("ba", "cor", "dé", "fu", "gal", "ho", "ki", "lè", "mon", "nu", "pra", "sel", "tor")


def vault(count):
    chance, data = random.Random(count), io.BytesIO()

    def words(length):
        return " ".join("".join(chance.choices(SYLLABLES, k=3)) for _ in range(length))

    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(count):
            links = " ".join(f"[[Note {chance.randrange(count)}]]" for _ in range(5))
            text = f"---\naliases: [Name {number}]\ntags: [{words(1)}]\nage: 12\n---\n"
            text += f"{words(200)} {links}\n\n> [!secret]\n> {words(50)}\n"
            if number % 20 == 0:
                picture = Image.new("RGB", (320, 240), tuple(chance.randbytes(3)))
                archive.writestr(f"Pictures/{number}.png", encoded(picture))
                text += f"\n![[{number}.png]]\n"
            archive.writestr(f"Folder {number // 20}/Note {number}.md", text)
    return data.getvalue()
