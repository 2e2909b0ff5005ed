"""Edit scripts, and the rules that choose one for an unseen lemma by its ending."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from os.path import commonprefix

Script = tuple[str, str]  # the ending that is taken off the lemma, and the one that is put on
Rules = dict[str, Script]  # by ending of the lemma

IDENTITY: Script = ("", "")
_LONGEST_ENDING = 6
_MIN_SUPPORT = 3


def find_script(lemma: str, form: str) -> Script:
    stem = len(commonprefix([lemma, form]))
    return lemma[stem:], form[stem:]


def apply_rules(rules: Rules, lemma: str) -> str:
    old, new = _match(rules, lemma)
    return lemma.removesuffix(old) + new


def learn_rules(pairs: Iterable[tuple[str, str]]) -> Rules:
    """Give an ending a rule where most of its lemmas, and at least three, beat the shorter rule.

    Each (lemma, form) counts once: frequent words are the irregular ones.
    """
    votes: defaultdict[str, Counter[Script]] = defaultdict(Counter)
    totals: Counter[str] = Counter()
    for lemma, form in pairs:
        script = find_script(lemma, form)
        for length in range(min(len(lemma), _LONGEST_ENDING) + 1):
            ending = lemma[len(lemma) - length :]
            totals[ending] += 1
            if length >= len(script[0]):
                votes[ending][script] += 1
    rules: Rules = {}
    for ending in sorted(votes, key=len):
        script, count = votes[ending].most_common(1)[0]
        inherited = _match(rules, ending)
        is_clear = count >= _MIN_SUPPORT and count > votes[ending][inherited]
        if script != inherited and (not ending or (is_clear and 2 * count > totals[ending])):
            rules[ending] = script
    return rules


def _match(rules: Rules, lemma: str) -> Script:
    if rules:
        for start in range(max(0, len(lemma) - _LONGEST_ENDING), len(lemma) + 1):
            if script := rules.get(lemma[start:]):
                return script
    return IDENTITY
