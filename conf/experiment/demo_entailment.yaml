# @package _global_
defaults:
  - override /corpus: sample_rte6
  - override /system: pkutm_rte

about: PKUTM's three ablations on the bundled RTE-6 sample
ablate: true
named_variants: false
system:
  switches: [coref, verbocean, ner]
  verbocean_file: ${sample:verbocean.txt}
