# Only CPython runs this. A build follows the same table of moves before it compiles.
# __pragma__("skip")
from games.released.finder import install

install()
# __pragma__("noskip")
