"""Lists of English words that behave alike."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Adverbs that stand after the first auxiliary: `will always be`, `is always`.
MID_ADVERBS = word_set(
    "actually already also always certainly clearly currently definitely even ever frequently "
    "generally hardly indeed just likely never normally now obviously often once probably rarely "
    "seldom simply sometimes soon still surely then therefore thus typically usually"
)
# Adverbs that stay ahead of a negation: `still does not`.
OUTSIDE_NEGATION = word_set(
    "actually also apparently certainly clearly definitely honestly just obviously personally "
    "probably really simply sometimes still surely then therefore thus"
)
PARTICLES = word_set("up down out off away back")
WH_WORDS = word_set("who whom whose what which when where why how")
RELATIVE_PRONOUNS = word_set("who that which")

# Verbs whose complement describes their subject.
LINKING_VERBS = word_set("be become remain seem stay appear prove")
# Verbs whose past is spelled as their present.
UNCHANGING_VERBS = word_set(
    "beat bet bid broadcast burst cast cost cut fit hit hurt let put quit read set shed shut slit "
    "split spread thrust upset"
)
SPEECH_VERBS = word_set(
    "add admit agree announce answer argue ask believe claim complain continue cry declare explain "
    "guess hear insist know mean note observe read recall remark reply report say seem shout state "
    "suggest suppose tell think warn whisper wonder write"
)

# Nouns that take their number from what follows `of`: `a lot of dogs are`.
PARTITIVES = word_set(
    "all any half lot majority most none part percent plenty remainder rest some %"
)
PLURAL_WORDS = word_set("all both few many several others some most")
# Nouns that usually stand without `a` in the singular.
MASS_NOUNS = word_set(
    "abuse aid approval authority chess comfort crime documentation funding health jazz marriage "
    "motivation poetry privacy protection radiation responsibility soil stability surgery terror "
    "warfare yoga "
    "access advice air anger art assistance attention baggage beef beer behavior behaviour blood "
    "bread breakfast business butter capacity care cash cheese chocolate clothing coal coffee "
    "communication confidence construction content control corn corruption courage cream credit "
    "damage data democracy development dinner dirt dust education electricity employment energy "
    "entertainment equipment evidence experience faith fear feedback flour food freedom fruit fuel "
    "fun furniture garbage gas gold grass growth hair happiness health heat help history homework "
    "honey hope housing ice inflation information insurance intelligence interest internet juice "
    "justice knowledge labor labour land laughter leadership life literature love luck luggage "
    "lunch mail maintenance management meat milk money mud music nature news oil pain paper parking "
    "pasta patience peace pepper permission pollution pork poverty power pressure production "
    "progress quality rain research respect rice safety salt sand security service sleep smoke "
    "snow soap software soup space staff steel stuff success sugar supper support sushi tea "
    "technology terrorism time traffic training transportation travel trouble trust violence water "
    "wealth weather wheat wine wisdom wood wool work"
)
MASCULINE_NOUNS = word_set(
    "actor boy boyfriend brother dad daddy duke emperor father gentleman grandfather grandson "
    "groom guy husband king lad lord man monk mr mr. nephew priest prince sir son uncle waiter"
)
FEMININE_NOUNS = word_set(
    "actress aunt bride daughter duchess empress girl girlfriend granddaughter grandmother lady "
    "miss mom mother mrs mrs. ms ms. mum niece nun princess queen sister waitress widow wife woman"
)
# People of either gender, whom their ending does not give away.
PERSON_NOUNS = word_set(
    "adult athlete boss chef child citizen colleague cook cousin friend guard guest judge kid "
    "nurse people person pilot pupil spouse victim witness"
)
# Words that keep their capital, though spaCy's lemma has none.
ALWAYS_CAPITAL = word_set(
    "afghan african american arab arabic argentine asian australian austrian belgian brazilian "
    "british buddhist canadian catholic chilean chinese christian cuban czech danish dutch "
    "egyptian english european finnish french german greek hindu hungarian indian indonesian "
    "iranian iraqi irish islamic israeli italian japanese jewish kenyan korean kurdish latin "
    "lebanese mexican muslim nigerian norwegian pakistani palestinian persian polish portuguese "
    "roman romanian russian saudi scottish shiite soviet spanish sunni swedish swiss syrian thai "
    "turkish ukrainian victorian vietnamese welsh"
)
