"""Give a word a value by its longest listed ending. A table keeps only the endings it needs."""

from collections import Counter, defaultdict
from collections.abc import Mapping

START = "^"  # before a word, so that the whole of it is one of its endings


def find_endings(values: Mapping[str, str]) -> dict[str, str]:
    """Keep the fewest endings that give every word its value."""
    marked = {START + word: value for word, value in values.items()}
    endings: dict[str, str] = {}
    groups = [("", list(marked))]
    for ending, group in groups:  # breadth first, so that shorter endings are settled first
        found = Counter(marked[word] for word in group)
        commonest = found.most_common(1)[0][0]
        if commonest != _longest(endings, ending):
            endings[ending] = commonest
        longer = defaultdict(list)
        for word in group if len(found) > 1 else ():
            if word != ending:
                longer[word[-len(ending) - 1 :]].append(word)
        groups += longer.items()
    return endings


def by_ending(endings: Mapping[str, str], word: str) -> str:
    return _longest(endings, START + word)


def _longest(endings: Mapping[str, str], text: str) -> str:
    return next((endings[text[i:]] for i in range(len(text) + 1) if text[i:] in endings), "")
