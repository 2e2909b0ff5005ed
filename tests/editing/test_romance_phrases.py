"""`build` in French, Italian, Portuguese and Spanish."""

from functools import partial

import pytest
from helpers import language_pipeline

from spacy_realizer import build

CASES = """
fr clause(noun("fille", det="le", count=3), "arriver").tense("past").negate()
    Les 3 filles ne sont pas arrivées.
fr clause("Marie", "se lever", adverb("souvent")).tense("past")
    Marie s'est souvent levée.
fr clause("je", "donner", "il", noun("livre", det="un")).negate()
    Je ne lui donne pas de livre.
fr clause("il", "y avoir", noun("erreur", det="un")).negate().tense("past")
    Il n'y a pas eu d'erreur.
fr clause(None, "donner", "je", "il")
    Donne-le-moi.
fr clause(None, "donner", "je", "il").negate()
    Ne me le donne pas.
fr clause("nous", "vouloir", clause(None, "se lever"))
    Nous voulons nous lever.
fr clause("elle", "venir", subordinate("pour", clause(None, "voir", "il").negate()))
    Elle vient pour ne pas le voir.
fr clause("je", "vouloir", clause("tu", "venir"))
    Je veux que tu viennes.
fr clause("on", "rester", subordinate("si", clause("il", "pleuvoir"), first=True)).tense("future")
    S'il pleut, on restera.
fr clause(coordinate("tu", "je"), "être", noun("médecin"))
    Toi et moi sommes médecins.
fr clause(noun("homme", adjective("beau"), det="ce"), "boire", noun("eau", det="du"))
    Ce bel homme boit de l'eau.
es clause("ella", "dar", "él", "ella").negate()
    Ella no se la da.
es clause(None, "haber", noun("error", count=2))
    Hay 2 errores.
es clause(None, "comprar", "él")
    Cómpralo.
es clause(None, "dar", "yo", "él").negate()
    No me lo des.
es clause("ustedes", "querer", clause(None, "dar", "yo", "él"))
    Ustedes quieren dármelo.
es clause(coordinate("España", "Italia"), "tener", noun("día", adjective("bueno"), det="un"))
    España e Italia tienen un buen día.
es clause("yo", "querer", clause("tú", "venir")).tense("past")
    Yo quise que tú vinieras.
es clause("nosotros", "salir", subordinate("cuando", clause(None, "llover"))).tense("future")
    Nosotros saldremos cuando llueva.
it clause(None, "esserci", noun("errore", count=2), preposition("in", noun("anno", det="il")))
    Ci sono 2 errori nell'anno.
it clause(None, "esserci", noun("errore", det="un")).negate()
    Non c'è un errore.
it clause("io", "volere", clause(None, "dare", "lui"))
    Io voglio darlo.
it clause(None, "dare", "io", "lui")
    Dammelo.
it clause("io", "dare", "lui", "lei").tense("past")
    Io gliel'ho data.
it clause(noun("madre", det="mio"), "vedere", noun("casa", det="mio"))
    Mia madre vede la mia casa.
pt clause("eu", "ver", "ele", preposition("em", noun("casa", det="o"))).tense("past")
    Eu vi-o na casa.
pt clause("nós", "querer", clause(None, "fazer", "ele"))
    Nós queremos fazê-lo.
pt clause("vocês", "levantar-se").negate()
    Vocês não se levantam.
""".strip().splitlines()


def built(lang, code):
    names = {name: getattr(build, name) for name in build.__all__}
    return eval(code, {**names, "clause": partial(build.clause, lang=lang)})


@pytest.mark.parametrize(("source", "expected"), list(zip(CASES[::2], CASES[1::2])))
def test_a_sentence(source, expected):
    lang, code = source.split(" ", 1)
    assert built(lang, code).realize(language_pipeline(lang)).text == expected.strip()


def test_a_spanish_name_as_an_object_is_doubted():
    assert [doubt.kind for doubt in built("es", 'clause("Ana", "ver", "Luis")').doubts] == [
        "ambiguous"
    ]
    assert not built("es", 'clause("Ana", "ver", preposition("a", "Luis"))').doubts
