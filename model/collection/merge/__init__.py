"""How two lists of cards differ, and what comes of taking some of the differences.

*Ours* is the open collection. *Theirs* is a file to merge, an earlier version, or the collection's
own file after another program has saved it. Then *base* is that file as we last knew it.
"""
