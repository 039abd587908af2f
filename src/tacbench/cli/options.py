"""Options that several verbs share."""

import argparse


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
