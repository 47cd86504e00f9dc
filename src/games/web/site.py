"""The global object, as the code that loads and keeps the site sees it. Types are in site.pyi."""

from games.web.browser import window

site = window

# Names for annotations, which Transcrypt drops. They exist here only so that importing them works.
Response = None
WorkerEvent = None
