"""Phrases in French, Italian, Portuguese and Spanish. Their Grammar makes the words agree."""

from collections.abc import Sequence

from ...errors import EditError
from ...lang.facts import facts_of
from ...lang.romance import VerbForm, table_of
from ..grammar import pronouns
from ..grammar.romance import clitics
from ..grammar.romance.tenses import write_form
from ..grammar.romance.view import VerbPhrase
from ..graph.relations import PREDICATE, RELATIVE
from ..graph.sentence import Node, Sentence
from . import parts
from .assembly import Assembler, Phrase
from .parts import ADJECTIVE, ADVERB, NOMINAL, RELATIVE_CLAUSE, Part

_PRESENT = {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"}


class RomanceAssembler(Assembler):
    """The model places adjectives, whose side depends on the word."""

    def finish(self, part: Part, *, is_fragment: bool) -> Sentence:
        sentence = super().finish(part, is_fragment=is_fragment)
        for node in sentence.nodes:
            if not node.origin:
                node.open, node.xpos = not node.literal, ""
        self.grammar.agree(sentence, sentence)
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
        table = table_of(self.lang)
        reflexive = table.reflexive_infinitive.fullmatch(verb)
        if subject is None or (" " in verb and not reflexive):
            raise EditError(
                f"Imperatives and verbs of several words are for English. In '{self.lang}', give "
                "a subject and one verb."
            )
        if reflexive:
            verb = reflexive[1] + "e" * table.infinitives[0].endswith("e")
        node, is_copula = Node(verb, "VERB", "root", feats=_PRESENT), verb in self.own.copulas
        front, objects, rest = self.arrange(node, complements, is_linking=is_copula)
        before = [p.head for p in objects if self._is_clitic(p)]
        after = []
        for head, words in sorted(objects, key=lambda p: p.head.rel == "iobj"):
            if head not in before:
                after += self._marker(head) + words
        for pronoun in before:
            pronouns.set_features(self.sentence([pronoun]), pronoun, pronoun.feats, self.lang)
        if reflexive:
            lemma = facts_of(self.lang).pronouns[-1][2]
            before.append(Node(lemma, "PRON", "expl", node, {"Reflex": "Yes"}))
        if is_copula:
            self.choose_predicate(node, after + rest)
        words = [*front, *subject.under(node, "nsubj"), *clitics.in_order(before, table), node]
        sentence = self.sentence([*words, *after, *rest])
        for other in sentence.children(node, "ccomp"):
            if verb in table.subjunctive_after:
                self._make_subjunctive(VerbPhrase(sentence, other, table))
        clitics.place(VerbPhrase(sentence, node, table), is_negative=False)
        return Phrase(node, sentence.nodes)

    def relative(self, part: parts.RelativeClause, noun: Node, pronoun: Node) -> Phrase:
        """It is changed apart from its sentence, so that no other clause follows it."""
        phrase = self.clause(part.word, Phrase(pronoun, [pronoun]), part.complements)
        alone = Node(noun.lemma, noun.upos, "root", feats=noun.feats)
        sentence = self.sentence([alone, *phrase.under(alone, RELATIVE)])
        clitics.place(VerbPhrase(sentence, phrase.head, table_of(self.lang)), is_negative=False)
        if part.changes:
            sentence = self.grammar.write_clauses(sentence, {phrase.head.key: part.changes})
        (head,) = sentence.children(sentence.root)
        return Phrase(head, sentence.nodes[1:])

    def subordinated(self, clause: Phrase, conjunction: str | None) -> Phrase:
        head, words = super().subordinated(clause, conjunction)
        view = VerbPhrase(self.sentence(words), head, table_of(self.lang))
        if view.finite:
            if words[0].name in view.table.subjunctive_after:
                self._make_subjunctive(view)
            clitics.place(view, is_negative=False)
        return Phrase(head, view.sentence.nodes)

    def _make_subjunctive(self, clause: VerbPhrase) -> None:
        if clause.finite:
            is_past = clause.form.tense in ("Past", "Imp") and clause.table.past_subjunctive
            write_form(clause, VerbForm("Sub", "Imp" if is_past else "Pres", bool(clause.perfect)))

    def _marker(self, noun: Node) -> list[Node]:
        """An indirect object has a preposition, unless it is a clitic."""
        return self.function_words(self.own.to, "ADP", "case", noun) if noun.rel == "iobj" else []

    def _is_clitic(self, phrase: Phrase) -> bool:
        head, words = phrase
        return len(words) == 1 and head.rel != PREDICATE and pronouns.is_personal(head, self.lang)
