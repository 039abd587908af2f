_target_: tacbench.systems.Seq2Seq
about: A sequence-to-sequence model from Hugging Face; by default BART, a download of 1.6 GB (needs the extra [nli])
kind: summarization
