"""Edits in French, Italian, Portuguese and Spanish, on the trees of spaCy's own pipelines."""

from editing.shorthand import draft_of, table
from helpers import ROOT, language_parser, language_pipeline

from spacy_realizer.doc import parsing


def parsed(source):
    lang, text = source.split(" ", 1)
    return language_parser(lang)(text)


@table("""
fr Il mange une pomme.
    negate -> Il ne mange pas de pomme.
    past -> Il a mangé une pomme.
    past; negate -> Il n'a pas mangé de pomme.
fr Elle a vu le film.
    negate -> Elle n'a pas vu le film.
    present -> Elle voit le film.
fr Je ne le connais pas.
    affirm -> Je le connais.
    past -> Je ne l'ai pas connu.
fr Les filles arrivent à midi.
    past -> Les filles sont arrivées à midi.
fr Nous avons fini le travail.
    future -> Nous finirons le travail.
fr Le voleur est en garde à vue.
    plural voleur -> Les voleurs sont en garde à vue.
fr C'est un beau jardin.
    replace jardin arbre -> C'est un bel arbre.
    plural jardin -> Ce sont de beaux jardins.
    negate -> Ce n'est pas un beau jardin.
fr Marie se lève tôt.
    past -> Marie s'est levée tôt.
    negate -> Marie ne se lève pas tôt.
fr Elle se lave les mains.
    past -> Elle s'est lavé les mains.
fr Tu bois du café.
    negate -> Tu ne bois pas de café.
    past -> Tu as bu du café.
    future -> Tu boiras du café.
fr Il n'y a pas de problème.
    affirm -> Il y a un problème.
    past -> Il n'y a pas eu de problème.
fr Je la vois souvent.
    past -> Je l'ai souvent vue.
fr Vient-il demain ?
    negate -> Ne vient-il pas demain ?
    future -> Viendra-t-il demain ?
fr Le chat du voisin dort.
    plural voisin -> Le chat des voisins dort.
    replace voisin ami -> Le chat de l'ami dort.
    replace voisin voisine -> Le chat de la voisine dort.
    plural chat -> Les chats du voisin dorment.
fr Mon épée est lourde.
    replace épée hache -> Ma hache est lourde.
    replace épée sac -> Mon sac est lourd.
fr Il parle de l'hôtel.
    replace hôtel hamac -> Il parle du hamac.
fr Un vieux chien aboie.
    replace chien ami -> Un vieil ami aboie.
fr Ferme la porte !
    negate -> Ne ferme pas la porte !
fr Donne-le-moi.
    negate -> Ne me le donne pas.
fr Nous mangeons et nous partons.
    past -> Nous avons mangé et nous sommes partis.
fr Elle ouvre la porte et sort.
    past -> Elle a ouvert la porte et est sortie.
fr Les enfants jouent dans le jardin.
    past -> Les enfants ont joué dans le jardin.
    singular enfants -> L'enfant joue dans le jardin.
fr J'aime les pommes.
    negate -> Je n'aime pas les pommes.
    future -> J'aimerai les pommes.
fr Elles sont parties hier.
    negate -> Elles ne sont pas parties hier.
fr La lettre est écrite par Paul.
    past -> La lettre a été écrite par Paul.
    plural lettre -> Les lettres sont écrites par Paul.
fr Il ne voit personne.
    affirm -> Il voit quelqu'un.
    past -> Il n'a vu personne.
fr Je lui en parle.
    past; negate -> Je ne lui en ai pas parlé.
es Mi hermana lo sabe.
    negate -> Mi hermana no lo sabe.
    past -> Mi hermana lo supo.
es Busco las llaves.
    negate -> No busco las llaves.
es A mi hermano le gusta el libro.
    plural hermano -> A mis hermanos les gusta el libro.
    plural libro -> A mi hermano le gustan los libros.
    negate -> A mi hermano no le gusta el libro.
es La lluvia cae.
    replace lluvia agua -> El agua cae.
es Vinieron padres y niños.
    replace niños hijo -> Vinieron padres e hijos.
es Tiene siete o nueve años.
    replace nueve ocho -> Tiene siete u ocho años.
es El agua fría está limpia.
    plural agua -> Las aguas frías están limpias.
es No tengo nada.
    affirm -> Tengo algo.
    past -> No tuve nada.
es Hablas muy bien.
    past -> Hablaste muy bien.
    future -> Hablarás muy bien.
es Nos levantamos temprano.
    negate -> No nos levantamos temprano.
    future -> Nos levantaremos temprano.
es Le di el libro al niño.
    plural niño -> Les di el libro a los niños.
    present -> Le doy el libro al niño.
es Hay un problema.
    plural problema -> Hay unos problemas.
    past -> Hubo un problema.
es Ella ha comido.
    negate -> Ella no ha comido.
es ¿Quieres un café?
    negate -> ¿No quieres un café?
es Los niños juegan en el parque.
    past -> Los niños jugaron en el parque.
es El niño quiere lavarse.
    plural niño -> Los niños quieren lavarse.
it Il treno parte alle otto.
    future; negate -> Il treno non partirà alle otto.
    past -> Il treno è partito alle otto.
    plural treno -> I treni partono alle otto.
it Le ragazze arrivano tardi.
    past -> Le ragazze sono arrivate tardi.
it Maria si alza presto.
    past -> Maria si è alzata presto.
    negate -> Maria non si alza presto.
it La vedo ogni giorno.
    past -> L'ho vista ogni giorno.
it Non lo so.
    affirm -> Lo so.
it Parlo del libro.
    replace libro stato -> Parlo dello stato.
    replace libro anno -> Parlo dell'anno.
    plural libro -> Parlo dei libri.
it Lo studente legge un libro.
    plural studente -> Gli studenti leggono un libro.
    replace libro enciclopedia -> Lo studente legge un'enciclopedia.
it C'è un problema.
    negate -> Non c'è un problema.
    plural problema -> Ci sono dei problemi.
    future -> Ci sarà un problema.
it Abbiamo mangiato la pizza.
    present -> Mangiamo la pizza.
it Tu mangi la mela.
    past -> Tu hai mangiato la mela.
pt Os alunos fazem o trabalho.
    past -> Os alunos fizeram o trabalho.
    negate -> Os alunos não fazem o trabalho.
    singular alunos -> O aluno faz o trabalho.
pt Ele levanta-se cedo.
    negate -> Ele não se levanta cedo.
    past -> Ele levantou-se cedo.
    future -> Ele levantar-se-á cedo.
pt Eu não o conheço.
    affirm -> Eu conheço-o.
    past -> Eu não o conheci.
pt Ela mora no prédio.
    replace prédio casa -> Ela mora na casa.
    plural prédio -> Ela mora nos prédios.
pt Nós passamos pela ponte.
    replace ponte rio -> Nós passamos pelo rio.
pt Eu fico em casa.
    past -> Eu fiquei em casa.
    future -> Eu ficarei em casa.
""")
def test_an_edit(source, edits, expected):
    doc = parsed(source)
    assert draft_of(doc, edits).realize(language_pipeline(doc.lang_)).text == expected


def test_the_command(cli, monkeypatch, tmp_path):
    parser = language_parser("fr")
    monkeypatch.setattr(parsing, "load_parser", lambda name: parser)
    options = "--parser", "fr_core_news_md", "-m", ROOT / "models" / "fr"
    lines = "Elle n’arrive pas.\nQuelle journée !\nIl mange une **pomme**.\n"
    result = cli("edit", "-", "--tense", "past", "--affirm", *options, stdin=lines.encode())
    assert result.out == "Elle est arrivée.\nQuelle journée !\nIl a mangé une **pomme**.\n"
    assert "1 of 3 lines could not be edited" in result.err
    result = cli("edit", "Il mange.", "--negate", "--passive", *options)
    assert result.code == 2 and "--tense, --negate and --affirm" in result.err
