"""The commands with their arguments and flags, and the environment variables."""

import re
from pathlib import Path

import typer

import fivedice
from fivedice.cli.commands import app


def describe():
    program = typer.main.get_command(app)
    commands = {f"fivedice {name}": _command(each) for name, each in program.commands.items()}
    shared = {"help": program.context_settings["help_option_names"], "variables": _variables()}
    return {"fivedice": _command(program), **commands, "every command": shared}


def _command(command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    facts = {f"argument {place}": _input(each) for place, each in enumerate(arguments, 1)}
    for option in command.params:
        if option not in arguments:
            for flag in (*option.opts, *option.secondary_opts):
                facts[flag] = {"takes": 0 if option.is_flag else option.nargs, **_input(option)}
    return facts


def _input(parameter):
    facts = {"required": parameter.required, "repeats": parameter.multiple or parameter.nargs < 0}
    if parameter.default is not None:
        default = parameter.default
        facts["default"] = default.as_posix() if isinstance(default, Path) else default
    if names := parameter.envvar:
        facts["variables"] = [names] if isinstance(names, str) else list(names)
    return facts


def _variables():
    """Most are read without typer, so they are found in the source. One may be only a prefix."""
    files = Path(fivedice.__file__).parent.rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    return sorted(set(re.findall(r'"(FIVEDICE_[A-Z_]+)["{]', source)))
