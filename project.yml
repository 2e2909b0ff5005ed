title: "spacy_realizer"
description: >
  Train a realizer on a Universal Dependencies treebank (`all`) or on raw text and a parser
  (`from-text`), rebuild a model in models/ (`language`) or the bundled one (`english`), or
  reproduce the two papers (`reproduce`). docs/training.md is the manual.

# Override them with the folder given: spacy project run all . --vars.lang fr
vars:
  lang: "en"
  name: "${vars.lang}"  # names the run's folders under corpus/ and training/
  config: "configs/default.cfg"
  steps: 0  # 0 keeps the config's number
  word_steps: 0  # above 0, the inflector and the joiner are trained apart, for so many steps
  start_from: "null"  # a trained pipeline to go on from
  transfer_from: "null"  # an orderer of any language to begin with; `en` is the bundled one
  with_parser: "null"  # a spaCy pipeline whose trees of the treebank's text are learned too
  tables: "tables"  # forms, onsets and fusions to learn too, in a folder for each language; or `null`
  vectors: "null"  # a spaCy pipeline whose word vectors the orderer's lemmas start from
  # For `language`, which also learns from a lexicon, raw text and an older release.
  words: 0  # of the raw text, parsed by `parser`, for all three components
  order_words: 0  # more of them, for the orderer alone
  older: "null"  # the folder of an older release of the treebank; `alpino` imitates Dutch 2.0
  repeats: 1  # how often the treebanks count beside the raw text
  vary: 0  # the share of the orderer's sentences whose annotation is varied at random
  gpu_id: -1  # the CPU
  version: "0.1.0"
  # The treebank to download, and the folder with the train, dev and test files.
  treebank: "UD_English-EWT"
  release: "r2.16"
  data: "assets/${vars.treebank}"
  # Raw text, a sentence or a paragraph per line, and the pipeline that parses it.
  text: "assets/text.txt.gz"
  parser: "en_core_web_sm"
  # For `english`: EWT in the release that the 2018 shared task used.
  old_data: "assets/UD_English-EWT-2.0"
  # For `english-editing`: the folder with the files of WordNet 3.0, as Debian's wordnet-base has it.
  wordnet: "/usr/share/wordnet"
  # For `reproduce`: a folder with the treebanks and shared-task files of docs/papers.md.
  papers_data: "assets/papers"

directories: ["assets", "corpus", "training", "metrics", "packages"]

assets:
  - dest: "assets/${vars.treebank}"
    description: "The treebank, at a release tag."
    git:
      repo: "https://github.com/UniversalDependencies/${vars.treebank}"
      branch: "${vars.release}"
      path: ""
  - dest: "assets/UD_English-EWT-2.0"
    description: "EWT 2.0, for the `english` workflow. Fetch it with --extra."
    extra: true
    git:
      repo: "https://github.com/UniversalDependencies/UD_English-EWT"
      branch: "r2.0"
      path: ""
  # The official treebanks of the languages in models/. Fetch them all with --extra.
  - dest: "assets/UD_Arabic-PADT"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Arabic-PADT", branch: "r2.16", path: ""}
  - dest: "assets/UD_Czech-CAC"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Czech-CAC", branch: "r2.16", path: ""}
  - dest: "assets/UD_German-GSD"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_German-GSD", branch: "r2.16", path: ""}
  - dest: "assets/UD_Spanish-AnCora"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Spanish-AnCora", branch: "r2.16", path: ""}
  - dest: "assets/UD_Finnish-TDT"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Finnish-TDT", branch: "r2.16", path: ""}
  - dest: "assets/UD_French-GSD"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_French-GSD", branch: "r2.16", path: ""}
  - dest: "assets/UD_Italian-ISDT"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Italian-ISDT", branch: "r2.16", path: ""}
  - dest: "assets/UD_Dutch-Alpino"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Dutch-Alpino", branch: "r2.16", path: ""}
  - dest: "assets/UD_Portuguese-Bosque"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Portuguese-Bosque", branch: "r2.16", path: ""}
  - dest: "assets/UD_Russian-GSD"
    extra: true
    git: {repo: "https://github.com/UniversalDependencies/UD_Russian-GSD", branch: "r2.16", path: ""}
  - dest: "assets/lexicons/nld"
    description: "UniMorph's Dutch verbs. The `lexicon` command fetches the other lexicons itself."
    extra: true
    git: {repo: "https://github.com/unimorph/nld", branch: "master", path: ""}

workflows:
  all: [convert, train, evaluate, package]
  from-text: [parse, convert-parsed, train, evaluate, package]
  language: [convert, lexicon, more, train, evaluate, publish]
  language-lexicon: [convert, lexicon, add-lexicon, evaluate, publish]
  english:
    - english-treebanks
    - english-table
    - english-parse-spacy
    - english-corpus-spacy
    - english-words
    - english-words-2
    - english-parser
    - english-parse-ud
    - english-corpus-ud
    - english-orderer-1
    - english-orderer-2
    - english-orderer-3
    - english-bundle

commands:
  - name: convert
    help: "Make the training corpus from the treebank."
    script:
      - >-
        python scripts/prepare_treebank.py '${vars.data}' corpus/${vars.name}
        --lang ${vars.lang} --parser '${vars.with_parser}'
    deps: ["${vars.data}"]
    outputs: &corpus
      - "corpus/${vars.name}/train.spacy"
      - "corpus/${vars.name}/dev.spacy"
      - "corpus/${vars.name}/test.conllu"

  - name: lexicon
    help: "Turn the language's published lexicon, if there is one, into a table of forms."
    script:
      - >-
        python scripts/lexicon_table.py ${vars.lang} assets/lexicons
        corpus/${vars.name}/lexicon.tsv.gz --tables '${vars.tables}'
    no_skip: true

  - name: more
    help: "Make corpora of parsed raw text and of an older release, to train on beside the treebank."
    script:
      - >-
        python scripts/prepare_more.py '${vars.data}' corpus/${vars.name}/more
        --lang ${vars.lang} --parser '${vars.parser}' --text '${vars.text}' --words ${vars.words}
        --order-words ${vars.order_words} --older '${vars.older}'
    deps: ["${vars.data}"]
    outputs: ["corpus/${vars.name}/more"]

  - name: add-lexicon
    help: "Give the trained model `start_from` the lexicon's paradigms, and keep its networks."
    script:
      - >-
        python scripts/add_lexicon.py '${vars.start_from}' corpus/${vars.name}
        training/${vars.name}/model-last
    deps: ["corpus/${vars.name}"]
    outputs: ["training/${vars.name}/model-last"]

  - name: train
    help: "Train the three components."
    script:
      - >-
        python scripts/train.py '${vars.config}' corpus/${vars.name} training/${vars.name}
        --lang ${vars.lang} --steps ${vars.steps} --word-steps ${vars.word_steps}
        --start-from '${vars.start_from}' --transfer-from '${vars.transfer_from}'
        --tables '${vars.tables}' --gpu-id ${vars.gpu_id} --vectors '${vars.vectors}'
        --repeats ${vars.repeats} --vary ${vars.vary}
    deps: ["${vars.config}", "corpus/${vars.name}"]
    outputs: ["training/${vars.name}/model-last"]

  - name: evaluate
    help: "Realize the test set blind, and write the scores."
    script:
      - >-
        python -m spacy_realizer evaluate corpus/${vars.name}/test.conllu
        -m training/${vars.name}/model-last --json -o metrics/${vars.name}.json
    deps: ["corpus/${vars.name}/test.conllu", "training/${vars.name}/model-last"]
    outputs: ["metrics/${vars.name}.json"]

  - name: publish
    help: "Put the trained pipeline into models/, with its licence, credit and scores."
    script:
      - >-
        python scripts/publish_model.py training/${vars.name}/model-last metrics/${vars.name}.json
        models/${vars.lang}
    deps: ["training/${vars.name}/model-last", "metrics/${vars.name}.json", "models/sources.yml"]
    outputs: ["models/${vars.lang}"]

  - name: package
    help: "Build a wheel of the trained pipeline or, if there is none, of the one in models/."
    script:
      - >-
        python scripts/package_model.py training/${vars.name}/model-last models/${vars.lang}
        packages --version ${vars.version}
    no_skip: true

  - name: reproduce
    help: "Train and score BinLin+ and OSU, and write their tables. Skips the jobs that are done."
    script:
      - "python scripts/reproduce.py '${vars.papers_data}' training/reproduce metrics/reproduce"
    no_skip: true

  - name: parse
    help: "Parse the raw text."
    script:
      - >-
        python -m spacy_realizer parse '${vars.text}' --parser '${vars.parser}'
        -o corpus/${vars.name}/parsed.conllu.gz
    deps: ["${vars.text}"]
    outputs: ["corpus/${vars.name}/parsed.conllu.gz"]

  - name: convert-parsed
    help: "Hold out dev and test sentences of the parsed text, and make the training corpus."
    script:
      - "python scripts/split_parsed.py corpus/${vars.name}/parsed.conllu.gz corpus/${vars.name}/splits"
      - "python scripts/prepare_treebank.py corpus/${vars.name}/splits corpus/${vars.name}"
    deps: ["corpus/${vars.name}/parsed.conllu.gz"]
    outputs: *corpus

  - name: english-treebanks
    help: "Convert both generations of EWT, and write out their text."
    script:
      - "python scripts/prepare_english.py '${vars.data}' '${vars.old_data}' corpus/english"
    deps: ["${vars.data}/.", "${vars.old_data}/."]  # spaCy would join two bare variables into one
    outputs:
      - "corpus/english/train/ewt.spacy"
      - "corpus/english/train/ewt-2.0.spacy"
      - "corpus/english/dev/ewt.spacy"
      - "corpus/english/dev/ewt-2.0.spacy"
      - "corpus/english/ewt-train.txt"
      - "corpus/english/ewt-dev.txt"
      - "corpus/english/parser-train.spacy"
      - "corpus/english/parser-dev.spacy"

  - name: english-table
    help: "Make an inflection table of LemmInflect's word list."
    script:
      - "python scripts/lemminflect_table.py corpus/english/lemminflect.tsv"
    deps: ["scripts/lemminflect_table.py"]
    outputs: ["corpus/english/lemminflect.tsv"]

  - name: english-parser
    help: "Train a UD parser on EWT 2.0."
    script:
      - >-
        python -m spacy train configs/parser.cfg --output training/english/parser
        --paths.train corpus/english/parser-train.spacy --paths.dev corpus/english/parser-dev.spacy
    deps:
      - "configs/parser.cfg"
      - "corpus/english/parser-train.spacy"
      - "corpus/english/parser-dev.spacy"
    outputs: ["training/english/parser/model-last"]

  - name: english-parse-ud
    help: "Give the raw text UD trees."
    script:
      - >-
        python -m spacy_realizer parse '${vars.text}' --parser training/english/parser/model-last
        -o corpus/english/text-ud.conllu.gz
    deps: ["${vars.text}", "training/english/parser/model-last"]
    outputs: ["corpus/english/text-ud.conllu.gz"]

  - name: english-parse-spacy
    help: "Give the raw text, and the text of EWT, trees in spaCy's scheme."
    script:
      - "python -m spacy_realizer parse '${vars.text}' -o corpus/english/text-spacy.conllu.gz"
      - "python -m spacy_realizer parse corpus/english/ewt-train.txt -o corpus/english/ewt-train.conllu"
      - "python -m spacy_realizer parse corpus/english/ewt-dev.txt -o corpus/english/ewt-dev.conllu"
    deps: ["${vars.text}", "corpus/english/ewt-train.txt", "corpus/english/ewt-dev.txt"]
    outputs:
      - "corpus/english/text-spacy.conllu.gz"
      - "corpus/english/ewt-train.conllu"
      - "corpus/english/ewt-dev.conllu"

  - name: english-corpus-spacy
    help: "Convert the text that has spaCy's trees."
    script:
      - "python -m spacy_realizer convert corpus/english/text-spacy.conllu.gz corpus/english/train"
      - "python -m spacy_realizer convert corpus/english/ewt-train.conllu corpus/english/train/ewt-spacy.spacy"
      - "python -m spacy_realizer convert corpus/english/ewt-dev.conllu corpus/english/dev/ewt-spacy.spacy"
    deps:
      - "corpus/english/text-spacy.conllu.gz"
      - "corpus/english/ewt-train.conllu"
      - "corpus/english/ewt-dev.conllu"
    outputs:
      - "corpus/english/train/text-spacy.spacy"
      - "corpus/english/train/ewt-spacy.spacy"
      - "corpus/english/dev/ewt-spacy.spacy"

  - name: english-corpus-ud
    help: "Convert the text that has UD trees. Its lemmas are too noisy for all but the orderer."
    script:
      - "python -m spacy_realizer convert corpus/english/text-ud.conllu.gz corpus/english/text-ud.spacy"
    deps: ["corpus/english/text-ud.conllu.gz"]
    outputs: ["corpus/english/text-ud.spacy"]

  - name: english-words
    help: "Train the inflector and the joiner."
    script:
      - >-
        python -m spacy train configs/english-words.cfg --output training/english/words
    deps:
      - "configs/english-words.cfg"
      - "corpus/english/train"
      - "corpus/english/lemminflect.tsv"
      - "tables/en.tsv"
    outputs: ["training/english/words/model-last"]

  - name: english-words-2
    help: "Finish them on the treebank, whose spacing and contractions are of today."
    script:
      - >-
        python -m spacy train configs/english-words.cfg --output training/english/words-2
        --initialize.components '{"realizer_inflector": {"start_from": "training/english/words/model-last"},
        "realizer_contractions": {"start_from": "training/english/words/model-last"}}'
        --corpora.train.weights '{"text-spacy": 0}'
        --training.max_steps 400 --training.eval_frequency 400
        --training.optimizer.learn_rate.initial_rate 0.001
    deps: ["configs/english-words.cfg", "corpus/english/train", "training/english/words/model-last"]
    outputs: ["training/english/words-2/model-last"]

  - name: english-orderer-1
    help: "Train the orderer on everything, through most of its schedule."
    script:
      - >-
        python -m spacy train configs/english-orderer.cfg --output training/english/orderer-1
    deps: ["configs/english-orderer.cfg", "corpus/english/train", "corpus/english/text-ud.spacy"]
    outputs: ["training/english/orderer-1/model-last"]

  - name: english-orderer-2
    help: "Finish the orderer, with more weight on the treebank."
    script:
      - >-
        python -m spacy train configs/english-orderer.cfg --output training/english/orderer-2
        --system.seed 1 --initialize.components.realizer_orderer.vectors null
        --initialize.components.realizer_orderer.start_from training/english/orderer-1/model-last
        --corpora.train.weights '{"ewt": 2, "ewt-2.0": 3, "ewt-spacy": 3, "text-ud": 0.4, "text-spacy": 0.4}'
        --training.dropout 0.1 --training.max_steps 1400
        --training.optimizer.learn_rate.initial_rate 0.0014
        --training.optimizer.learn_rate.total_steps 1400
    deps:
      - "configs/english-orderer.cfg"
      - "corpus/english/train"
      - "corpus/english/text-ud.spacy"
      - "training/english/orderer-1/model-last"
    outputs: ["training/english/orderer-2/model-last"]

  - name: english-orderer-3
    help: "Go on with the treebank alone."
    script:
      - >-
        python -m spacy train configs/english-orderer.cfg --output training/english/orderer-3
        --system.seed 2 --initialize.components.realizer_orderer.vectors null
        --initialize.components.realizer_orderer.start_from training/english/orderer-2/model-last
        --corpora.train.weights '{"ewt-spacy": 2, "ewt-2.0": 2, "text-ud": 0, "text-spacy": 0}'
        --training.dropout 0.15 --training.max_steps 250 --training.eval_frequency 250
        --training.optimizer.learn_rate.initial_rate 0.0007
        --training.optimizer.learn_rate.warmup_steps 25 --training.optimizer.learn_rate.total_steps 250
    deps: ["configs/english-orderer.cfg", "corpus/english/train", "training/english/orderer-2/model-last"]
    outputs: ["training/english/orderer-3/model-last"]

  - name: english-bundle
    help: "Make all three stages the package's English model."
    script:
      - >-
        python scripts/bundle.py spacy_realizer/weights/en
        training/english/words/model-last
        training/english/orderer-2/model-last
    deps:
      - "training/english/words/model-last"
      - "training/english/orderer-2/model-last"
    outputs: ["spacy_realizer/weights/en"]

  - name: english-editing
    help: "Learn how English words behave, and then which parses mislead an edit."
    script:
      - >-
        python scripts/learn_words.py corpus/english/text-spacy.conllu.gz
        corpus/english/lemminflect.tsv tables/en.tsv '${vars.wordnet}'
        spacy_realizer/weights/en_editing/words.json
      - "python scripts/learn_parses.py '${vars.data}' spacy_realizer/weights/en_editing/parses.json"
    deps: ["corpus/english/text-spacy.conllu.gz", "corpus/english/lemminflect.tsv", "${vars.data}"]
    outputs: ["spacy_realizer/weights/en_editing"]
