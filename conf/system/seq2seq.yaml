_target_: tacbench.systems.Seq2Seq
about: A sequence-to-sequence model from Hugging Face; by default BART, a download of 1.6 GB (needs the extra [nli])
kind: summarization
model: facebook/bart-large-cnn
documents: each
prompt: null
max_input_tokens: null
num_beams: null
min_new_tokens: null
max_new_tokens: null
length_penalty: null
repetition_penalty: null
no_repeat_ngram_size: null
revision: null
precision: float32
device: auto
