"""What `edit` does with each batch of lines."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..doc.parsing import parse_lines
from ..editing.draft import Draft, manuscript_of
from ..editing.results import make_docs
from ..errors import EditError
from ..pipeline.loading import Components

_ANNOTATION: list[int | str] = ["LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD"]
_REASONS_SHOWN = 5


@dataclass
class Editor:
    nlp: Language
    components: Components
    changes: Sequence[Callable[[Draft], Draft]]
    file: str | None
    lines: int = 0
    refused: int = 0
    skipped: int = 0  # sentences, in the lines that were not refused

    def edit(self, batch: Sequence[tuple[int, str]]) -> list[str]:
        drafts = {}
        for doc, (number, line) in parse_lines(self.nlp, batch, self.file or "The text"):
            self.lines += 1
            try:
                drafts[number] = self._changed(_as_written(doc, line))
            except EditError as error:
                if self.file is None:
                    raise
                self.refused += 1
                if self.refused <= _REASONS_SHOWN:
                    print(f"{self.file}, line {number}: {error}", file=sys.stderr)
        scripts = map(manuscript_of, drafts.values())
        docs = dict(zip(drafts, make_docs(self.components, self.nlp.make_doc, scripts)))
        return [docs[number].text if number in docs else line for number, line in batch]

    def report(self) -> None:
        if self.refused:
            message = (
                f"{self.refused} of {self.lines} lines could not be edited, and are unchanged."
            )
            print(message, file=sys.stderr)
        if self.skipped:
            print(
                f"Sentences that a change skipped in edited lines: {self.skipped}.", file=sys.stderr
            )

    def _changed(self, doc: Doc) -> Draft:
        draft = Draft(doc)
        skipped = {s.sentence.start for change in self.changes for s in change(draft).skipped}
        self.skipped += len(skipped)
        return draft


def _as_written(doc: Doc, line: str) -> Doc:
    """Give back the curly apostrophes that were straightened for the parser."""
    if doc.text == line:
        return doc
    words = [line[token.idx : token.idx + len(token)] for token in doc]
    written = Doc(doc.vocab, words=words, spaces=[bool(token.whitespace_) for token in doc])
    array: Any = doc.to_array(_ANNOTATION)
    return written.from_array(_ANNOTATION, array)
