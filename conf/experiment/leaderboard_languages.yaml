# @package _global_
defaults:
  - override /corpus: multiling2011

about: The summarizers that need no English parse, on three more of MultiLing's languages
variants:
  lead: {system: lead}
  first_sentences: {system: first_sentences}
  query_match: {system: query_match}
  lexrank: {system: lexrank}
  pkutm_summ no entity_prior: {system: pkutm_summ, entity_prior: false}
  ictgrasper: {system: ictgrasper}
  coverage: {system: coverage}
  oracle: {system: oracle}
baselines: false
measures: [seconds]

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      corpus.language: arabic,french,hindi
