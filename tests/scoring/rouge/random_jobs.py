"""Seeded random inputs and flags for the script, rich in what its quirks turn on."""

from pathlib import Path
from random import Random

WORDS = """
a b c the of and sat 0 00 7 1990s children child went go geese goose studied studies agreement agreements
better well professional profession running runs hopping hoped sky skies yyy State-of-the-art U.S.
don't $3.50 x_y , . -- &amp; comics café internationalization internationalisation Reuters NEWS
"""
BLANKS = [" "] * 12 + ["  ", "\t", "\x0b", "\x1c", "\xa0"]
WRAPPERS = {
    "SPL": "{}",
    "SEE": '<html>\n<head>\n<title>a title</title>\n</head>\n<body bgcolor="white">\n{}\n</body>\n</html>\n',
    "ISI": '<DOC NAME="d">\n{}\n</DOC>',
}
LINES = {
    "SPL": ["{1}", "{1}", "{1}\r"],
    "SEE": [
        '<a name="{0}">[{0}]</a> <a href="#{0}" id={0}>{1}</a>',
        '<a size="12" name="{0}">[9]</a> \t<a href="#2" id={0}>{1}</a>\r',
        '<a name="{0}">[{0}]</a> <a href="#{0}" id={0}>{1}',
    ],
    "ISI": ['<S SNTNO="{0}">{1}</S>', '<S SNTNO="{0},a">{1}</S>\r'],
}


def flags(random: Random) -> list[str]:
    choices = [
        ["-n 1", "-n 2", "-n 4", "-n9"],
        ["", "", "-x"],
        ["", "-w 1.2", "-w 1.20", "-w 2", "-w 0.5", "-w 1"],
        ["", "-2 4", "-2 0", "-2 -1", "-2 1", "-2 500"],
        ["", "-u", "-U", "-u -U"],
        ["", "-m", "-s", "-ms"],
        ["", "", "", f"-l {random.randint(3, 40)}", f"-b {random.randint(15, 200)}", "-l 0"],
        ["", "-f A", "-f B", "-f B"],
        ["", "-p 0", "-p 1", "-p 0.2"],
        ["", "-t 0", "-t 1", "-t 2", "-t 3"],
        ["", "-c 90", "-c 99.5", "-c 100", "-c 0"],
        ["-r 1", "-r 7", "-r 33", "-r 100"],
        ["-d", "-d", ""],
    ]
    return " ".join(map(random.choice, choices)).split()


def write_job(random: Random, folder: Path) -> list[str]:
    """Writes summaries and a config into the folder, and returns the arguments that name them."""
    format, words = random.choice(list(LINES)), random.sample(WORDS.split(), random.choice([3, 8, 30]))

    def write(name: str, first_word: str = "") -> str:
        sentences = [first_word + _sentence(random, words)]
        sentences += [_sentence(random, words) for _ in range(random.randint(0, 3))]
        lines = (random.choice(LINES[format]).format(*each) for each in enumerate(sentences, 1))
        (folder / name).write_bytes(WRAPPERS[format].format("\n".join(lines)).encode())
        return name

    def models(id: object) -> list[str]:  # the script divides by zero on a reference with no tokens
        return [write(f"{id}.m{model}", "cat ") for model in range(random.randint(1, 3))]

    if random.random() < 0.3:
        rows = [[write(f"{id}.p"), *models(id)] for id in range(random.randint(1, 11))]
        lines = (" ".join(str(folder / name) for name in row) for row in rows)
        (folder / "list").write_text("# a comment\n\n" + "\n".join(lines))
        return ["-z", format.lower(), str(folder / "list"), *random.choice([[], ["mine"]])]

    evals = []
    for id in random.sample(["1", "2", "10", "33", "D01", "D01-B", "d", "#"], random.randint(1, 4)):
        systems = ["2", *random.sample(["10", "A", "b"], random.randint(0, 2))]
        peers = {system: write(f"{id}.p{system}") for system in systems}
        evals.append(eval_element(id, folder, format, peers, models(id)))
    config = write_config(folder, evals)
    return random.choice([["-a", config], ["-a", config], [config, "2"], [config, "A"]])


def eval_element(id: object, root: Path, format: str, peers: dict[str, object], models: list[object]) -> str:
    peer_elements = "".join(f'<P ID="{system}">{file}</P>' for system, file in peers.items())
    model_elements = "".join(f'<M ID="{number}"> {file} </M>' for number, file in enumerate(models))
    return (
        f'<EVAL ID="{id}"><PEER-ROOT>{root}</PEER-ROOT>\n<model-root>\n{root}\n</model-root>'
        f'<INPUT-FORMAT TYPE="{format}"/><PEERS>{peer_elements}</PEERS>'
        f"<MODELS>{model_elements}</MODELS></EVAL>"
    )


def write_config(folder: Path, evals: list[str]) -> str:
    (folder / "config.xml").write_text("<ROUGE-EVAL>\n{}\n</ROUGE-EVAL>".format("\n".join(evals)))
    return str(folder / "config.xml")


def _sentence(random: Random, words: list[str]) -> str:
    size = random.choice([0, 1, 2, 5, 9, 14, 20, random.choice([8, 8, 64, 140])])
    text = "".join(random.choice(words) + random.choice(BLANKS) for _ in range(size))
    return random.choice(["", "", " "]) + text[: random.choice([-1, None])]
