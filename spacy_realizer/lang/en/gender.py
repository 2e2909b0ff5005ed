"""English nouns and titles that name a man or a woman."""

# Where a word has two counterparts, the first pair decides.
_PAIRS = """
abbot:abbess actor:actress bachelor:bachelorette baron:baroness boy:girl boyfriend:girlfriend
brother:sister bro:sis businessman:businesswoman count:countess earl:countess czar:czarina dad:mom
dad:mum daddy:mommy daddy:mummy duke:duchess emperor:empress father:mother fiance:fiancee
fiancé:fiancée gentleman:lady god:goddess grandpa:grandma granddad:grandma grandad:grandma
grandpa:granny groom:bride bridegroom:bride groomsman:bridesmaid guy:gal headmaster:headmistress
heir:heiress hero:heroine host:hostess husband:wife king:queen lad:lass landlord:landlady lord:lady
man:woman male:female marquis:marchioness masseur:masseuse master:mistress monk:nun
monsieur:madame mr:ms mr:mrs mr:miss mister:miss nephew:niece papa:mama patriarch:matriarch
priest:priestess prince:princess sir:madam sir:ma'am sir:dame son:daughter sorcerer:sorceress
steward:stewardess sultan:sultana tsar:tsarina uncle:aunt uncle:auntie waiter:waitress
widower:widow wizard:witch
"""
_SPLIT = [pair.partition(":")[::2] for pair in _PAIRS.split()]
COUNTERPARTS = {
    "Fem": dict(reversed(_SPLIT)),
    "Masc": {woman: man for man, woman in reversed(_SPLIT)},
}
# Before a name, some words have another counterpart.
TITLES = {"Fem": {"sir": "dame"}, "Masc": {"lady": "lord", "miss": "mr"}}
# These end compounds that change with them: `stepson`, `chairman`, `schoolboy`.
COMPOUND_ENDINGS = ("woman", "man", "boy", "girl", "father", "mother", "brother", "sister")
KIN_PREFIXES = ("grand", "step", "god")
NO_COMPOUNDS = frozenset({"human", "german", "roman", "shaman", "ottoman", "talisman", "norman"})
