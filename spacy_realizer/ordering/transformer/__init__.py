"""The default orderer: a transformer over the tree, and a search through each group."""
