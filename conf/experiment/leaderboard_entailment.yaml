# @package _global_
about: Every entailment system on the open corpora; three rows need the extra [nli]
variants:
  weighted_overlap: {system: weighted_overlap}  # the strongest simple baseline, which the others are tested against
  overlap: {system: overlap}
  bm25: {system: bm25}
  pkutm_rte: {system: pkutm_rte}
  pkutm_rte graded_no_veto: {system: pkutm_rte, variant: graded_no_veto}
  uaic: {system: uaic}
  uaic_light: {system: uaic_light}
  stacked: {system: stacked}
  nli: {system: nli}
  nli tuned: {system: nli, variant: tuned}
  stacked with nli: {system: stacked, nli: true}
baselines: false
measures: [seconds]
breakdowns: []

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      corpus: rte1,rte2,rte3,rte3_3way,propsegment,contractnli,realsumm
