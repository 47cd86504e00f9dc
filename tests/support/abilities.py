"""The browser engines, and what their drivers can do."""

ENGINES = ["chromium", "firefox", "webkit"]
# What not every driver can do. Chromium can do it all.
ABILITIES = {
    "touch input": ["chromium", "firefox"],
    "right mouse button": ["chromium", "firefox"],  # WebKit's presses it and never lets go.
    "window as narrow as a phone": ["chromium", "firefox"],
    "whole traces": ["chromium", "firefox"],  # WebKit's have no tail calls, and none from disk.
    "DevTools protocol": ["chromium"],
}
