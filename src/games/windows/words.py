"""The words of Windows."""

WORDS = {
    "title": "Windows",
    "help": (
        "Close a window and two more open. Double-click or double-tap the desktop for another.\n"
        "Drag a window by its title bar, to move it or to drop it on a tab. Drag an edge to resize it.\n"
        "Right-click or hold the desktop for the menu. Double-click a tab to rename it.\n"
        "The menu opens the other games in windows. F6 or Escape takes the keyboard out of a game.\n"
        "Anywhere: N opens a window, M the menu. Page Up and Page Down change desktop; with Shift the active window comes along. Tab moves on, W goes to the next window. The menu can turn these letters off. Ctrl+Z undoes a restart.\n"
        "On a title bar: the arrows move, Shift and the arrows resize, Enter maximises or restores, Delete closes.\n"
        "On a tab: the arrows, Home and End switch, F2 renames, Delete removes."
    ),
    "window": "Window {0}",
    "desktop": "Desktop {0}",
    "desktops": "Desktops",
    "error": "This program has stopped for no good reason.",
    "plea": "Please tell someone. Closing this window will only make it worse.",
    "send": "Send error report",
    "dismiss": "Don't send",
    "title-bar": "Title bar: the arrows move the window",
    "maximize": "Maximise",
    "restore": "Restore",
    "close": "Close",
    "earlier": "Scroll the tabs left",
    "later": "Scroll the tabs right",
    "menu": "Menu",
    "new": "New window",
    "cascade": "Cascade",
    "tile": "Tile",
    "bring-back": "Bring windows back",
    "add": "New desktop",
    "rename": "Rename desktop",
    "remove": "Remove desktop",
    "restart": "Restart",
    "restarted": "Restarted.",
    "undo": "Undo restart",
    "undone": "All is as it was.",
    "letters": "Keys N, M, W",
    "letters-on": "The keys N, M and W are on.",
    "letters-off": "The keys N, M and W are off.",
    "sequence": "Sequence",
    "memory": "Memory",
    "cards": "Cards",
    "solitaire": "Solitaire",
    "name": "Name:",
    "cancel": "Cancel",
    "window-limit": "Out of memory: the limit is 1,000 windows.",
    "desktop-limit": "The limit is 50 desktops.",
    "last-desktop": "The last desktop can't be removed.",
    "long-name": "A name holds at most 30 characters.",
    # Translators: each error has two lines, and each must fit the least window in two rows.
    "error-success": ("Error: everything worked.\nNobody expected this. We are looking into it."),
    "error-mouse": ("The mouse has seen a cat.\nIt will come out when the coast is clear."),
    "error-memory": ("Not enough memory to…\nSorry, what were we talking about?"),
    "error-draught": (
        "Too many windows are open.\nThe computer has caught a cold from the draught."
    ),
    "error-printer": ("The printer can tell you are in a hurry.\nTry to look relaxed."),
    "error-progress": (
        "The progress bar has reached 99%.\nIt likes the view and has decided to stay."
    ),
    "error-cookies": ("Someone has eaten the cookies.\nThe crumbs lead to the recycle bin."),
    "error-lost": ("The error message is missing.\nThis one is only standing in for it."),
    "error-zero": ("A cake was divided by zero.\nThere is now enough for everyone, for ever."),
    "error-floppy": ("Please insert disk 2 of 347.\nYou may want to make some tea."),
    "error-twins": ("This window is expecting twins.\nClose it to meet them."),
}
