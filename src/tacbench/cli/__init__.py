"""The `tacbench` command. Each verb is a module here with `main(arguments)`, imported when it is used."""

import atexit
import gc
import io
import os
import sys
import warnings
from importlib import import_module
from itertools import pairwise

from tacbench import __version__
from tacbench.config.verbs import check_applied
from tacbench.errors import TacbenchError, unknown

VERBS = {
    "run": "run systems, variants and ablations on a corpus",
    "tune": "choose thresholds and settings on dev",
    "reproduce": "set our figures beside a paper's tables",
    "compare": "test saved or outside runs against each other",
    "explain": "show why a run decided as it did",
    "score": "check and score anyone's summaries or entailment runs",
    "rouge": "stand in for ROUGE-1.5.5.pl, with its flags and output",
    "correlate": "measure how well metrics agree with people",
    "summarize": "summarize your own text files",
    "entail": "judge one text and hypothesis",
    "list": "show the systems, switches, corpora and experiments",
    "check": "find every problem of a run, or of a corpus; say what this machine has",
}

USAGE = "\n".join(
    [
        "usage: tacbench VERB [ARGUMENTS]\n",
        *(f"  {verb:<10} {purpose}" for verb, purpose in VERBS.items()),
        "\n`tacbench VERB --help` says more.",
    ]
)


def main(arguments: list[str] | None = None) -> int:
    verb, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    warnings.formatwarning = lambda message, *_, **__: f"tacbench: warning: {message}\n"
    gc.set_threshold(50_000)  # a corpus is millions of small objects, and hardly any garbage has cycles
    atexit.register(gc.freeze)  # or Python would take seconds to free a large corpus on its way out
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a text's letters
    try:
        if verb in ("-h", "--help", "help"):
            print(USAGE)
        elif verb == "--version":
            print(__version__)
        elif verb in ("-sc", "--shell-completion"):
            _complete(rest)
        elif verb in VERBS:
            check_applied(verb, rest)
            import_module(f"{__name__}.{verb}").main(rest)
        else:
            raise unknown("verb", verb, VERBS)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `tacbench ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (TacbenchError, OSError) as error:
        print(f"tacbench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _complete(arguments: list[str]) -> None:
    """The script that Hydra installs calls us without a verb, and knows of none in the line that is typed."""
    line = os.environ.get("COMP_LINE", "")
    program, _, rest = line.lstrip().partition(" ")
    verb, space, settings = rest.lstrip().partition(" ")
    if line and not space:
        print(*(name for name in VERBS if name.startswith(verb)))
        return
    # Flags are dropped, since Hydra's parser would stop at those of other verbs.
    words = settings.split()
    folders = [
        f"--config-dir={folder}" for flag, folder in pairwise(words) if flag in ("--config-dir", "-cd")
    ]
    kept = [word for word in words[:-1] if "=" in word and word[0] != "-"]
    typed = [word for word in words[-1:] if word[0] != "-" and ("=" in word or not line.endswith(" "))]
    os.environ["COMP_LINE"] = " ".join([program, "-m", *kept, *typed]) + " " * line.endswith(" ")
    import_module(f"{__name__}.run").main(["-sc", *folders, *arguments])
