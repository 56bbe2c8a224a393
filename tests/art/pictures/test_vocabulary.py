from collections import Counter

import pytest

from generator.art.pictures import openmoji
from generator.art.pictures.vocabulary import emoji_for, listed_words, suggestions


def pairs(text):
    return [tuple(pair.strip().rsplit(" ", 1)) for pair in text.split(",")]


SPANISH = """perro 🐕, brujula 🧭, BRÚJULA 🧭, manzana 🍎, sol ☀️, casa 🏠, gato 🐈, coche 🚗,
árbol 🌳, el perro 🐕,
unos leones 🦁, lápices ✏️, agua 💧, pan 🍞, pie 🦶, pies 🦶, red 🥅, oso polar 🐻‍❄️, España 🇪🇸,
pina 🍍, bandera de Francia 🇫🇷, bailarina 💃,
dog 🐕, número tres 3️⃣, gris #9b9b9b, rosa 🌹, color rosa #f78fbb"""
ENGLISH = """dog 🐕, an apple 🍎, pan 🍳, pie 🥧, red #e53228, sol ☀️, wolves 🐺, knives 🔪, butterflies 🦋,
tomatoes 🍅, T-shirt 👕, water 💧, flower 🌼, glasses 👓, clown 🤡, Spain 🇪🇸, 7 7️⃣"""


@pytest.mark.parametrize(("code", "words"), [("es", SPANISH), ("en", ENGLISH)], ids=["es", "en"])
def test_everyday_words(code, words):
    assert [(word, emoji_for(word, code)) for word, _ in pairs(words)] == pairs(words)


@pytest.mark.parametrize(
    "word", ["mesa", "table", "moño", "jersey", "anguila", "estrella de mar", "glass", "el"]
)
@pytest.mark.parametrize("code", ["es", "en"])
def test_no_picture_rather_than_a_wrong_one(word, code):
    assert emoji_for(word, code) is None


@pytest.mark.parametrize(
    ("typed", "meant"), [("manzna", "manzana"), ("mesa", "tenis de mesa"), ("perro grande", "perro")]
)
def test_suggestions_are_words_that_work(typed, meant):
    near = suggestions(typed, "es")
    assert meant in near
    assert all(emoji_for(word, "es") for word in near)


@pytest.mark.parametrize("code", ["es", "en"])
def test_each_listed_word_is_listed_once_and_gives_its_picture(code):
    listed = list(listed_words(code))
    assert [word for word, times in Counter(word for word, _ in listed).items() if times > 1] == []
    for word, picture in listed:
        assert emoji_for(word, code) == (None if picture == "-" else picture), word
        assert picture.isascii() or openmoji.has(picture)
