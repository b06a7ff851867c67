"""What people paste, mistype or try."""

from tests.guards.walking import MARKUP

ODD = (
    "a\0b",
    "9" * 30,
    MARKUP,
    "-1",
    "9" * 5000,
    "🎲\u202eمرحبا\u0301",
    "é" * 20_001,
    "",
    "NaN",
    "1e999",
    "²٣",
    "1/0",
    "0123456789abcdef\n",
    "../%s{0}:\\",
    "\ufdfa" * 100,
    " \u200b\r\n",
)


def check_answer(response, context):
    """A page or a message, in which markup stayed text."""
    assert response.status_code < 500, context
    if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
        assert "<odd" not in response.text, context
        assert "<script>x" not in response.text, context
