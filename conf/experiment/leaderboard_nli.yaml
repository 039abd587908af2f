# @package _global_
defaults:
  - override /corpus: rte3

about: Both NLI models on RTE-3, with their own labels, with a tuned threshold and within stacked; needs the extra [nli]
variants:
  nli: {system: nli}
  nli tuned: {system: nli, variant: tuned}
  nli_large: {system: nli_large}
  nli_large tuned: {system: nli_large, variant: tuned}
  stacked with nli: {system: stacked, nli: true}
  stacked with nli_large:
    system: stacked
    nli: true
    nli_system.model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
baselines: false
breakdowns: []
