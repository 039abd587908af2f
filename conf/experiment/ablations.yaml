# @package _global_
about: PKUTM without coreference, VerbOcean or NER, and with cosine against asymmetric similarity

# Each row runs on the corpora of its own task. For open data, add corpus=rte3,contractnli,multiling2011
variants:
  pkutm_rte: &rte
    system: pkutm_rte
    verbocean_file: ${sample:verbocean.txt,${oc.select:corpus.sample,false}}  # so the samples need no download
  no coreference: {<<: *rte, coref: false}
  no VerbOcean: {<<: *rte, verbocean: false}
  no NER: {<<: *rte, ner: false}
  pkutm_summ cosine: {system: pkutm_summ, similarity: cosine}
  pkutm_summ asymmetric: {system: pkutm_summ, similarity: asymmetric}

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      corpus: sample_rte6,sample_tac2010
