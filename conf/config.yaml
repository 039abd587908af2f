defaults:
  - _self_
  - scorer: null  # each corpus names its own
  - corpus: null
  - system: null
  - retrieval: null
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

title: ""  # of the page; empty: the experiment's name
about: ""

# The rows
system:
  switches: []  # the components that `ablate` turns off
  variants: {}
  threshold: null  # null: tuned on dev
  retrieval: null
ablate: false  # true (leave one out), add_one, or all (every combination)
named_variants: true  # show the system's own named variants beside it
variants: {}  # row name: {setting: value}, or {system: NAME, setting: value}
systems: []  # more systems, as configured
saved: []  # run folders, or anyone's run files
repeats: null  # N: each system that has a seed runs with the seeds from 0 to N-1, as one row
submissions: false  # the runs that came with the corpus
baselines: true  # or false, or a list of systems

# How your own files are read
encoding: null  # null: UTF-8, or what a byte order mark or an XML declaration says
columns:  # of run files; null: by their usual names
  {id: null, prediction: null, score: null, system: null, team: null, split: null}

# Choices made on dev
grid: {}  # setting: [values]
tuning:
  measure: null  # null: the scorer's first
  beta: 1.0
  min_precision: 0.0
  retune: true  # false: variants keep the full system's threshold
  cross_validate: false  # true: dev figures use thresholds from the other folds
  folds: 5  # with ten topics or fewer, each is held out alone

# The columns
splits: [dev, test]
also: []  # more scorers
pyramid_rounding: ceiling  # of the mean number of units in a reference, for submissions; or floor
measures: []  # empty: the scorers' headlines
breakdowns: null  # topic tags; null: all of them
teams: null  # for `score`: a table with the columns run, team and kind, or {RUN: TEAM}

# The table for a paper, in tables/paper.tex and tables/paper.md
table:
  rows: null  # null: all
  columns: null  # measures; null: as above
  names: null  # {row, measure or corpus: the name to show}
  digits: null
  caption: null
  label: null
  intervals: true
  against: null  # the row that the others are tested against; null: the first
  wide: false  # true: across both columns of the page
  escape: true  # false: the names and the caption are LaTeX or Markdown

# Where it goes
out: null  # null: reports/<experiment>
charts: []  # formats to save the charts in: svg, pdf, png
write_runs: false  # in the official submission format; always so for an unlabelled split
runs_dir: runs  # null: store nothing
jobs: null  # null: one process for little work, else up to four
cluster: null  # a Dask scheduler's address

hydra:
  output_subdir: null
  job:
    name: tacbench
    chdir: false
  run:
    dir: ${out}  # either places the results, as `out` does
  sweep:
    dir: ${out}
