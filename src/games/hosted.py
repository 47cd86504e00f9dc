"""The address of a hosted Parlour, from what people type or paste."""

PAGES = ["index", "learn", "memory", "sequence", "solitaire", "cards", "windows"]
LOCAL = ["localhost", "127.0.0.1"]
AROUND = "<>()\"'“”„»«.,;!"  # What a sentence or a mail puts around a link.
LONGEST_ADDRESS = 300


def read_site(typed: str) -> str:
    """Its folder, with a scheme and a last slash. It is "" for what is no web address."""
    text = typed.strip().strip(AROUND).strip()
    place = text.split("#")[0].split("?")[0]
    scheme, mark, rest = place.partition("://")
    if mark == "":
        scheme, rest = "", place
    host, *steps = rest.lstrip("/").split("/")
    name, _, port = host.lower().partition(":")
    scheme = scheme.lower() or ("http" if name in LOCAL else "https")
    is_named = "." in name or name in LOCAL or mark != ""  # A school's own server may have no dot.
    if scheme not in ("http", "https") or not is_named or not is_host(name, port):
        return ""
    # Some hosts drop ".html". A bare name may as well be a folder, unless parameters follow it.
    if len(steps) > 0 and (is_page(steps[-1]) or place != text and steps[-1] in PAGES):
        steps.pop()
    path = "".join([step.replace(" ", "%20") + "/" for step in steps if step != ""])
    is_plain = not any([sign in '<>"\\' or sign.isspace() for sign in path])
    address = f"{scheme}://{host.lower()}/{path}"
    return address if is_plain and len(address) <= LONGEST_ADDRESS else ""


def is_page(step: str) -> bool:
    return step.lower().endswith((".html", ".htm"))


def is_host(name: str, port: str) -> bool:
    labels = [label.replace("-", "").replace("_", "") for label in name.split(".")]
    is_port = port == "" or port.isdigit()
    return is_port and all([label.isalnum() for label in labels]) and not is_page(name)
