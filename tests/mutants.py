"""python -m tests.mutants [SEED [BUG...]] plants a sample of bugs in the middle, and lists those that live.

The bugs are mutmut's. Each is planted in a forked copy of this process, so no file changes, and meets only
the tests that reach its line, the quickest first. Name bugs of an earlier listing to try just those again.
"""

import gc
import os
import re
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from difflib import ndiff
from hashlib import sha256
from importlib import import_module
from io import StringIO
from pathlib import Path
from types import FunctionType

import libcst
import pytest
from _pytest.runner import runtestprotocol
from coverage import Coverage
from hypothesis import settings
from mutmut.mutation.file_mutation import create_mutations, deep_replace

SIZE = 150
SOURCE = Path(__file__).resolve().parents[1] / "src"
MIDDLE = re.compile(
    r"evaluation/(?!agreement|metrics|ratings|decisions)\w+"
    r"|scoring/(figure|intervals|ranking|measure|significance|letters)"
    r"|tuning/(scores|search|curves|objective)"
    r"|running/(column|output|store)"
    r"|reporting/(report|score_report|overview|tuning_report|tables/(?!claims|reproduction|agreement)\w+)"
)
TESTS = [
    *(f"tests/api/test_{name}.py" for name in ("study", "compare")),
    *(
        f"tests/scoring/test_{name}.py"
        for name in ("intervals", "letters", "measure", "ranking", "significance")
    ),
    *(f"tests/reporting/test_{name}.py" for name in ("contents", "paper", "publishing")),
    *("tests/evaluation", "tests/tuning"),
]
# Left out are long simulations, commands, which draw charts, and processes, which would not have the bug.
SLOW = re.compile(r"twenty|95_percent|four_times|whole_choice\[[12]|command_line|processes|hydra|compiles")


class Bug:
    def __init__(self, file, mutation, seed, seen):
        self.file, self.mutation, self.function = file, mutation, mutation.contained_by_top_level_function
        self.lines = range(mutation.source_span.start_line, mutation.source_span.end_line + 1)
        # Drawn by what it is, not by its place, so that an edit elsewhere leaves the sample as it was.
        change = map(code_of, (mutation.original_node, mutation.mutated_node))
        seen[what := (seed, *file.parts[-2:], self.function.name.value, *change)] += 1
        self.name = sha256(repr((what, seen[what])).encode()).hexdigest()[:8]

    def __str__(self):
        lines = ndiff(code_of(self.function).splitlines(), code_of(self.mutated()).splitlines())
        changed = [f"    {line[0]} {line[1:].strip()}" for line in lines if line[0] in "-+"]
        return "\n".join([f"{self.name} {self.file.relative_to(SOURCE)}:{self.lines[0]}", *changed])

    def mutated(self):
        return deep_replace(self.function, self.mutation.original_node, self.mutation.mutated_node)

    def plant(self, live):
        """Into the function that runs, whoever has imported or wrapped it."""
        owner = libcst.ClassDef(libcst.Name("Owner"), libcst.IndentedBlock([self.mutated()]))  # for super()
        exec(f"from __future__ import annotations\n{code_of(owner)}", names := dict(live.__globals__))
        planted = vars(names["Owner"])[live.__name__]
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(live, part, getattr(planted, part))


def code_of(node):
    return libcst.Module([]).code_for_node(node)


def every_bug(files, seed):
    """mutmut passes over decorated functions, such as properties, so it is not shown the decorators."""
    seen = Counter()
    for file in files:
        import_module(".".join(file.relative_to(SOURCE).with_suffix("").parts))
        for each in create_mutations(str(file), re.sub(r"(?m)^ *@.*", "", file.read_text()))[1]:
            if isinstance(each.contained_by_top_level_function, libcst.FunctionDef):
                yield Bug(file, each, seed, seen)


def passes(test, following):
    return not any(report.failed for report in runtestprotocol(test, log=False, nextitem=following))


class Trial:
    """A plug-in that takes the place of pytest's loop over the tests."""

    def __init__(self, files, bugs):
        self.files, self.bugs = [*map(str, files)], bugs
        self.seconds, self.reaching, self.is_sound = {}, defaultdict(set), {}

    def pytest_collection(self):
        settings.register_profile("brief", settings(), max_examples=12)
        settings.load_profile("brief")

    def pytest_runtestloop(self, session):
        self.trace([t for t in session.items if not (SLOW.search(t.name) or "tacbench" in t.fixturenames)])
        live = [f for f in gc.get_objects() if type(f) is FunctionType and "<" not in f.__qualname__]
        self.live = sorted((f for f in live if f.__code__.co_filename in self.files), key=first_line)
        gc.freeze()
        survivors = 0
        for number, bug in enumerate(self.bugs, 1):
            if not self.is_caught(bug):
                survivors += 1
                print(f"\n{number}. {bug}", flush=True)
        print(f"\nThe tests caught {len(self.bugs) - survivors} of {len(self.bugs)} bugs.")
        return True

    def is_caught(self, bug):
        """A test that also fails without the bug, as one that cannot be run twice does, catches nothing."""
        tests = sorted((t for t in self.tests_for(bug) if self.is_sound.get(t, True)), key=self.seconds.get)
        if not (test := self.first_to_fail(tests, bug)):
            return False
        if test not in self.is_sound:
            self.is_sound[test] = not self.first_to_fail([test])
        return self.is_sound[test] or self.is_caught(bug)

    def trace(self, tests):
        """Times each test, and notes the lines that it reaches. Those that share a fixture share lines."""
        coverage, named = Coverage(data_file=None, include=self.files), defaultdict(set)
        with coverage.collect(), silence():
            for test, following in zip(tests, [*tests[1:], None], strict=True):
                fixtures = (test._fixtureinfo.name2fixturedefs.get(name, ()) for name in test.fixturenames)
                shares = any(each.scope == "module" for own in fixtures for each in own)
                coverage.switch_context(context := str(test.path) if shares else test.nodeid)
                named[context].add(test)
                start = time.process_time()
                if not passes(test, following):
                    pytest.exit(f"{test.nodeid} fails with no bug planted", 1)
                self.seconds[test] = time.process_time() - start
        for file in self.files:
            for line, contexts in coverage.get_data().contexts_by_lineno(file).items():
                self.reaching[file, line].update(*(named[context] for context in contexts))

    def function_of(self, bug):
        own = (f for f in self.live if f.__code__.co_filename == str(bug.file))
        return [f for f in own if f.__name__ == bug.function.name.value and first_line(f) <= bug.lines[0]][-1]

    def tests_for(self, bug):
        """Some lines, such as a parameter's, are never traced. Then it is those that reach the function."""
        whole = {line for *_, line in self.function_of(bug).__code__.co_lines()}
        own, others = (
            {t for n in lines for t in self.reaching[str(bug.file), n]} for lines in (bug.lines, whole)
        )
        return own or others

    def first_to_fail(self, tests, bug=None):
        """A test that hangs or crashes fails too."""
        sys.stdout.flush()
        with tempfile.TemporaryDirectory() as scratch:
            place = Path(scratch, "place")  # of the test that is running
            if child := os.fork():
                has_failed = os.waitpid(child, 0)[1]
                return tests[int(place.read_text())] if has_failed else None
            try:
                os.chdir(tempfile.mkdtemp(dir=scratch))
                resource.setrlimit(resource.RLIMIT_CPU, [int(20 + 3 * sum(map(self.seconds.get, tests)))] * 2)
                if bug:
                    bug.plant(self.function_of(bug))
                with silence():
                    for number, following in enumerate([*tests[1:], None][: len(tests)]):
                        place.write_text(str(number))
                        assert passes(tests[number], following)
                os._exit(0)
            finally:
                os._exit(1)


@contextmanager
def silence():
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        yield


def first_line(function):
    return function.__code__.co_firstlineno


def main(seed="0", *names):
    package = SOURCE / "tacbench"
    files = [
        f for f in sorted(package.rglob("*.py")) if MIDDLE.fullmatch(f.relative_to(package).as_posix()[:-3])
    ]
    bugs = sorted(every_bug(files, seed), key=lambda bug: bug.name)
    sample = [bug for bug in bugs if bug.name in names] if names else bugs[:SIZE]
    print(f"Planting {len(sample)} of {len(bugs):,} possible bugs, with the seed {seed}.", flush=True)
    return pytest.main([*TESTS, "-qs", "--tb=no", "--no-summary"], [Trial(files, sample)])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
