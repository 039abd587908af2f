_target_: tacbench.systems.Oracle
about: "Ceiling: the whole sentences with about the highest ROUGE-2 recall, chosen by reading the references"
notes:
  - The oracle sees the references. It shows what extraction could reach, and is no rival to the other rows.
kind: summarization
