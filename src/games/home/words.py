"""The home page's words."""

WORDS = {
    "headline": "Games to play, and to learn by",
    "tagline": "With our pictures, or your own words and photos. No ads, no account, no network.",
    "waiting": "Waiting for you",
    "continue": "Continue",
    "more-waiting": "Show {0} more",
    "deal-of": "Deal of {0}",
    "discard": "Discard",
    "discard-sure": "Discard this unfinished game? {0}",
    "discarded": "The game is discarded.",
    "daily-won": "Today’s deal: won ✓",
    "due": "{0} {0|word|words} due today",
    "contest": "Contest task",
    "contest-version": "Contest version",
    "own-words": "Your own words",
    "daily": "Today’s deal",
    "language": "Language",
    "sequence-line": "Watch the keys light up, then give them back. How long can you go?",
    "memory-line": "Find the pairs alone, with friends or against the computer.",
    "learn-line": "Learn any list of words in five minutes a day.",
    "solitaire-line": "Klondike in which every deal can be won.",
    "cards-line": "Deal ten cards or ten thousand, and look at each up close.",
    "windows-line": "It is 1998, and something has gone wrong. Close one window, get two.",
    "for-families": "For a family",
    "for-families-line": "A child can play Memory before learning to read, and your own photos can be its cards.",
    "own-photos": "Use your photos",
    "for-teachers": "For a class",
    "for-teachers-line": "Paste your word list, send the class one link, and see who knows what.",
    "paste-list": "Paste a list",
    "for-training": "For practice",
    "for-training-line": "See how many digits you can hold in mind, with a chart for each person.",
    "digit-span": "Try digit span",
    "help": (
        "Pick a game with a click or a tap, or with Tab and Enter. Its rules are under Help.\n"
        "Four of the games began as tasks in programming contests. A contest version looks just as its task asked.\n"
        "Results, decks and photos stay on this device."
    ),
    "offline-coming": "Parlour is being saved for use without a network…",
    "offline-ready": "Parlour is ready to work offline. On an iPhone or iPad, the home-screen app has storage of its own: take your things there with a backup.",
    "offline-failed": "The offline copy failed: {0} did not arrive as it was built. The connection may have dropped, or the host changes files, as some do to pictures.",
    "offline-never": "There is no offline copy: it needs an https address and a window that is not private.",
}
