# lang/romance.py describes each entry. Model-written.
infinitives: ar er ir ír
persons:
  - "[oéí]|oy|fui|vi|di|^he|[aí]ba|ía|era|[aá]ra|[ae]se|(uv|hic|dij|duj|aj|ud|us|up|quis|^vin)e"
  - "(?<!mo)(?<!i)(?<!í)s|ste"
  - "[aeóá]|^hay|dio|vio|(uv|hiz|dij|duj|aj|ud|us|up|quis|vin)o"
  - mos
  - is|ís
  - "n"
tenses:
  "ó|aron|eron|[ai]steis": Ind Past
  "[aeidb]r(é|ás|á|éis|án)": Ind Fut
subjects: {yo: 1 Sing, tú: 2 Sing}
impersonal: haber hacer llover nevar tratar parecer

past: Ind Past
have: haber
be: ser
imperfect: ir soler acabar llevar
going_to: ir
states: ser estar tener haber saber querer poder deber conocer parecer creer gustar necesitar
background: si mientras como ya puesto aunque
conditional: si
future_after:
  {si: Ind Pres, cuando: Sub Pres, mientras: Sub Pres, hasta: Sub Pres, cuanto: Sub Pres,
   apenas: Sub Pres, siempre: Sub Pres, después: Sub Pres}
times:
  past: mañana próximo próxima actualmente ahora
  present: ayer anoche anteayer antaño pasado pasada
  future: ayer anoche anteayer antaño pasado pasada recientemente actualmente hace

negator: "no"
negatives: nunca jamás nada nadie tampoco ningún ninguno ninguna ni
negated: {algo: nada, alguien: nadie, también: tampoco, ya: todavía, todavía: ya, aún: ya,
  algún: ningún, alguna: ninguna}
affirmed: {nunca: "", jamás: "", nada: algo, nadie: alguien, tampoco: también, ya: todavía,
  todavía: ya, aún: ya, ningún: algún, ninguno: alguno, ninguna: alguna}
after_negator: siempre sólo solo solamente
resisting: apenas incluso sino siquiera sí
nor: ni
without: sin
believing: creer pensar parecer opinar considerar significar
negative_command: {any: Sub Pres}

clitics: se te os me nos le les lo la los las
clusters: {le: se, les: se}
enclitics: "(.*[aeiáéí]r|.*[aáeé]ndo)((?:se|te|os|me|nos)*(?:l[aeo]s?)?)"
relatives: que quien quienes cual cuales
reflexive_infinitive: "(\\w+[aeií]r)se"
subjunctive_after: antes para sin desear dudar esperar exigir necesitar pedir preferir querer temer
intransitive: >
  aparecer bastar caer comenzar crecer doler empezar encantar entrar existir faltar gustar importar
  interesar llegar morir nacer ocurrir quedar salir sobrar suceder surgir venir
uncounted: >
  agua aire amor arena arroz azúcar café calor carne dinero frío gasolina gente hambre harina leche
  miedo música paciencia pan paz petróleo sal salud sangre sed suerte
referring: él ella ellos ellas le les éste ésta éstos éstas
