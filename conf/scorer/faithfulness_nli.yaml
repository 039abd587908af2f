defaults:
  - faithfulness
  - _self_

about: Another name for faithfulness
