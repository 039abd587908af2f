"""What the verbs' argument parsers share."""

import argparse


def verb_parser(
    verb: str, description: str, usage: str | None = None, examples: str | None = None
) -> argparse.ArgumentParser:
    """Its help keeps the line breaks of the description and the examples."""
    return argparse.ArgumentParser(
        f"tacbench {verb}", usage, description, examples, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def add_config_dir(parser: argparse.ArgumentParser) -> None:
    """`config_flags` then holds the flags again, to pass on with the settings."""
    parser.add_argument(
        "--config-dir",
        "-cd",
        dest="config_flags",
        action="append",
        default=[],
        type="--config-dir={}".format,
        metavar="DIR",
        help="a folder of your own configs",
    )
