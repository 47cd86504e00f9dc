"""The only module that names JavaScript's globals. Its types are in browser.pyi."""

window = globalThis  # noqa: F821
document = window.document

# Names for annotations, which Transcrypt drops. They exist here only so that importing them works.
Action = None
Audio = None
Blob = None
Bytes = None
Element = None
Event = None
File = None
Handler = None
Names = None
Point = None
Reader = None
Target = None
Voice = None


def construct(kind, *values):
    """JavaScript's `new`."""
    return window.Reflect.construct(kind, values)
