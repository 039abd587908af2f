defaults: [_rte_years, _self_]
about: The dev sets of RTE-1, 2 and 3 as one, for development
_target_: data_readers.rte_releases.read_dev_sets
path: null
years:
  rte3:
    folder: rte
    files: {dev: [rte3_dev.xml, "rte3_pairs_dev*.xml"]}
expected: {dev: {pairs: [1767, 2167]}}
