defaults:
  - nli
  - _self_

about: The same with DeBERTa-v3-large, a download of 0.9 GB that takes three times as long (needs the extra [nli])
model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
