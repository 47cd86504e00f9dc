"""`python3 build.py fit`, which writes the weights of Solitaire's fair player.

It is no part of the site. docs/programmers/solitaire.md has the method.
"""
