"""Phrases in a language without rules of its own. Its model makes the words agree."""

from collections.abc import Sequence

from ...errors import EditError
from ..grammar import pronouns
from ..graph.relations import PREDICATE
from ..graph.sentence import Node, Sentence
from ..graph.shapes import to_own_shape
from . import parts
from .assembly import Assembler, Phrase
from .parts import ADJECTIVE, ADVERB, NOMINAL, RELATIVE_CLAUSE, Part

_PRESENT = {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"}


class LearnedAssembler(Assembler):
    """The model also places adjectives, whose side depends on the word."""

    def finish(self, part: Part, *, is_fragment: bool) -> Sentence:
        sentence = super().finish(part, is_fragment=is_fragment)
        for node in sentence.nodes:
            if not node.origin:
                node.open, node.xpos = not node.literal, ""
        return sentence

    def text(self, part: parts.Text, role: str) -> Phrase:
        node = Node(part.word, "PRON", role)
        if part.is_bare and part.word.islower() and pronouns.is_personal(node, self.lang):
            pronouns.add(node, self.lang)
        else:
            node = self.literal(part.word, part.feats, is_number=part.is_number)
        return Phrase(node, [node])

    def noun(self, part: parts.Noun) -> Phrase:
        feats = {"Number": self.number_for(part.count)} if part.count else {}
        node = Node(part.word, "NOUN", "", feats={**feats, **part.feats})
        node.given, node.literal = frozenset(node.feats), part.is_literal
        before, after = [], []
        if isinstance(part.det, parts.Text) and part.det.is_bare:
            before.append(Node(part.det.word, "DET", "det", node))
        elif part.det:
            raise EditError(
                f"A phrase as `det` is for English. In '{self.lang}', give an article, and "
                f"preposition('{self.own.of}', ...) as a modifier."
            )
        if part.count:
            before.append(self.numeral(part.count, node))
        for modifier in sorted(part.modifiers, key=lambda p: p.kind != ADJECTIVE):
            if modifier.kind == ADJECTIVE:
                phrase = self.phrase(modifier)
                for word in phrase.words if isinstance(modifier, parts.Adjective) else ():
                    word.placed = False
                after += phrase.under(node, "amod")
            elif modifier.kind == ADVERB:
                before[:0] = self.phrase(modifier).under(node, "advmod")
            elif modifier.kind != RELATIVE_CLAUSE:
                is_nominal = modifier.kind in (NOMINAL, parts.PREPOSITION)
                after += self.phrase(modifier).under(node, "nmod" if is_nominal else "acl")
        if relatives := [p for p in part.modifiers if p.kind == RELATIVE_CLAUSE]:
            after += self.relatives(relatives, node, self.own.relative_pronouns["thing"]).words
        return Phrase(node, [*before, node, *after])

    def clause(self, verb: str, subject: Phrase | None, complements: Sequence[Part]) -> Phrase:
        if subject is None or " " in verb:
            raise EditError(
                f"Imperatives and verbs of several words are for English. In '{self.lang}', give "
                "a subject and one verb."
            )
        node, is_copula = Node(verb, "VERB", "root", feats=_PRESENT), verb in self.own.copulas
        front, objects, rest = self.arrange(node, complements, is_linking=is_copula)
        clitics = [p.head for p in objects if self._is_clitic(p)]
        after = [word for p in objects for word in p.words if word not in clitics] + rest
        if is_copula:
            self.choose_predicate(node, after)
        words = [*front, *subject.under(node, "nsubj"), *clitics, node, *after]
        sentence = self.sentence(words)
        to_own_shape(sentence)  # over which the model has learned its agreement
        return Phrase(sentence.root, words)

    def relative(self, part: parts.RelativeClause, noun: Node, pronoun: Node) -> Phrase:
        if part.changes:
            self.grammar.require_clauses()
        return self.clause(part.word, Phrase(pronoun, [pronoun]), part.complements)

    def _is_clitic(self, phrase: Phrase) -> bool:
        head, words = phrase
        is_alone = len(words) == 1 and head.rel != PREDICATE
        return self.own.clitics and is_alone and pronouns.is_personal(head, self.lang)

    def sentence(self, words: list[Node]) -> Sentence:
        sentence = super().sentence(words)
        sentence.is_common = any(node.label for node in words)
        return sentence
