# @package _global_
about: Every summarizer on the open English corpora, beside the submitted runs and the human summaries
variants:
  first_sentences: {system: first_sentences}  # the others are tested against it
  lead: {system: lead}
  query_match: {system: query_match}
  lexrank: {system: lexrank}
  pkutm_summ: {system: pkutm_summ}
  pkutm_summ heavy_penalty: {system: pkutm_summ, variant: heavy_penalty}
  ictgrasper: {system: ictgrasper}
  ictgrasper tidy: {system: ictgrasper, variant: tidy}
  kms: {system: kms}
  nii: {system: nii}
  nii scaled: {system: nii, variant: scaled}
  coverage: {system: coverage}
  oracle: {system: oracle}
baselines: false
submissions: true
splits: [test]
measures: [seconds]
breakdowns: []

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      corpus: multiling2011,squality
