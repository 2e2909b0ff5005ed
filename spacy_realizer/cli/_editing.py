"""What `edit` does with each batch of lines."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from spacy.language import Language
from spacy.tokens import Doc

from ..doc.parsing import parse_typed_lines
from ..editing.clauses import Skipped
from ..editing.draft import Draft, manuscript_of
from ..editing.manuscript import Refusal
from ..editing.results import make_docs
from ..errors import EditError
from ..pipeline.loading import Components
from ._common import report

_REASONS_SHOWN = 5
_ANY_CHANGE_APPLIES = "I told you that he and she saw it, and we know them."
_NO_DOUBT = "not applicable"  # the kind of a refusal that any draft would make


@dataclass
class Editor:
    nlp: Language
    components: Components
    changes: Sequence[Callable[[Draft], Draft]]
    file: str | None
    strict: bool = False
    lines: int = 0
    doubted: int = 0  # lines
    # By kind:
    refused: Counter[str] = field(default_factory=Counter)  # lines
    skipped: Counter[str] = field(default_factory=Counter)  # sentences, in the other lines
    doubts: Counter[str] = field(default_factory=Counter)  # lines

    def try_out(self, changes: Sequence[Callable[[Draft], Draft]]) -> None:
        """Raise for an unknown modal or pronoun now, or else it would refuse every line."""
        for change in changes:
            change(Draft(self.nlp(_ANY_CHANGE_APPLIES)))

    def edit(self, batch: Sequence[tuple[int, str]]) -> list[str]:
        drafts, skipped = {}, {}
        for doc, (number, _) in parse_typed_lines(self.nlp, batch, self.file or "The text"):
            self.lines += 1
            try:
                drafts[number], skipped[number] = self._changed(doc)
            except EditError as error:
                self._refuse(number, error)
        texts = self._realize(drafts)
        for number, line in batch:
            if number in texts:
                self.skipped.update(entry.kind or _NO_DOUBT for entry in skipped[number])
                if texts[number] != line:
                    self._note_doubts(drafts[number])
        return [texts.get(number, line) for number, line in batch]

    def report(self) -> None:
        if refused := self.refused.total():
            report(f"{refused} of {self.lines} lines could not be edited, and are unchanged.")
            if self.strict:
                report(f"Refusals by kind: {_listed(self.refused)}.")
        if skipped := self.skipped.total():
            kinds = f" ({_listed(self.skipped)})" if self.strict else ""
            report(f"Sentences that a change skipped in edited lines: {skipped}{kinds}.")
        if self.doubted and self.file:
            report(
                f"Edited lines that have doubts: {self.doubted} ({_listed(self.doubts)}). "
                "With --strict, such sentences stay as they are."
            )

    def _changed(self, doc: Doc) -> tuple[Draft, list[Skipped]]:
        draft = Draft(doc, strict=self.strict)
        skipped = {s.sentence.start: s for change in self.changes for s in change(draft).skipped}
        return draft, list(skipped.values())

    def _realize(self, drafts: dict[int, Draft]) -> dict[int, str]:
        """A doubt that only the model can see refuses a strict draft now, but not its batch."""
        scripts = {number: manuscript_of(draft) for number, draft in drafts.items()}
        for script in scripts.values():
            script.strict = False
        docs = make_docs(self.components, self.nlp.make_doc, scripts.values())
        texts = {}
        for (number, script), doc in zip(scripts.items(), docs):
            if self.strict and script.model_doubts:
                kind, _, reason = script.model_doubts[0]
                self._refuse(number, Refusal(reason, kind))
            else:
                texts[number] = doc.text
        return texts

    def _refuse(self, number: int, error: EditError) -> None:
        if self.file is None:
            raise error
        self.refused[getattr(error, "kind", None) or _NO_DOUBT] += 1
        if self.refused.total() <= _REASONS_SHOWN:
            report(f"{self.file}, line {number}: {error}")

    def _note_doubts(self, draft: Draft) -> None:
        """A strict draft keeps only those of the sentences that it has skipped."""
        if not self.strict and (doubts := draft.doubts):
            self.doubted += 1
            self.doubts.update(dict.fromkeys((doubt.kind for doubt in doubts), 1))
            for doubt in () if self.file else doubts:
                report(f"Doubt ({doubt.kind}): {doubt.reason}")


def _listed(kinds: Counter[str]) -> str:
    return ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
