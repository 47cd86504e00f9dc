"""The words that all pages share."""

COMMON = {
    "home": "All games",
    "how": "How to play",
}

RECORDS = {
    "share": "Share this game",
    "link": "Link to this game",
    "copied": "Link copied.",
    "not-copied": "Copy the link from this field.",
    "local-link": "It works only where the games are in the same folder.",
    "long-link": "It has {0} characters, and some chats cut a link after 1,000. "
    "Send it to yourself first, or by e-mail.",
    "site-address": "Address of Parlour on the web",
    "site-how": "Enter it once, and your links will open on any phone.",
    "site-used": "Links lead to {0}",
    "site-faulty": "That is no web address. One looks like example.org/parlour.",
    "next-game": "This applies from the next game.",
    "progress": "Your progress",
    "no-results": "No results with these settings yet.",
    "best": "Best: {0} ({1} {1|game|games})",
    "chart": "Latest results: {0}",
    "download": "Download CSV",
    "clear": "Clear",
    "not-kept": "This result could not be saved on this device.",
    "column-time": "Time",
}
