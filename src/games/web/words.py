"""What any page may have to say, whichever tables it speaks."""

WEB_WORDS = {
    "part-missing": "This part could not be loaded. Reload the page.",
    "long-seed": "A seed holds at most {0} characters, so this is a random game.",
}
