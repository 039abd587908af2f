"""`tacbench rouge`: a stand-in for ROUGE-1.5.5.pl."""

import sys

from tacbench.scoring.rouge.script.options import parse

USAGE = """\
usage: tacbench rouge [OPTIONS] CONFIG [SYSTEM-ID]

Takes the flags and input files of ROUGE-1.5.5.pl, and prints what it prints.

measures
  -n N        ROUGE-1 up to ROUGE-N
  -x          leave out ROUGE-L
  -w WEIGHT   ROUGE-W, usually 1.2
  -2 GAP      ROUGE-S, with at most GAP words between the two (-1: any number)
  -u, -U      with -2: ROUGE-SU instead, or both
text
  -m          stem
  -s          drop stop words
  -l N, -b N  cut every summary and reference to N words, or to N bytes
  --unicode   read words in any writing system, not just a-z and 0-9
  --no-exceptions
              stem like a script whose table of irregular forms is empty
scores
  -f A|B      pool the references (default), or take the best
  -p ALPHA    the weight of precision in F (0.5)
  -t 0|1|2    macro average (default), micro average, or raw counts
  -c PERCENT  the confidence of the intervals (95)
  -r N        the number of resamples (1000)
  -d          also print each evaluation
input
  -a          score all systems in CONFIG, an XML file
  -z FORMAT   CONFIG lists a summary and its references on each line; FORMAT is SPL, SEE or ISI
  -e DIR      not needed; with -s, the stop list in DIR is used if there is one

example: tacbench rouge -n 2 -m -2 4 -u -a -d config.xml"""


def main(arguments: list[str]) -> None:
    options = parse(arguments)
    if options is None:
        print(USAGE)
        return
    from tacbench.scoring.rouge.script.report import report  # loads numba

    sys.stdout.write("".join(f"{line}\n" for line in report(options)))
