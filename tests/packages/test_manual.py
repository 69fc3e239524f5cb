"""The installed man page and completions, each read by the program that it is written for.

Needs man, zsh and fish, so .ci/packages runs it and scripts/test does not.
"""

import re
import subprocess

import pytest

BASH = r"""
source "$1/bash-completion/completions/make24"
compopt() { printf '%s\n' *; }  # where readline would offer files
read -ra COMP_WORDS <<<"$2"
[[ $2 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_make24 make24 "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"
"""
# zsh completes only in a terminal. The one started here inserts every match, then saves them.
ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=($1/zsh/*(/) \$fpath); autoload compinit; compinit -u -D"
zpty -w shell 'all() { compstate[insert]=all }; comppostfuncs=(all); zle -N save; bindkey ^T save'
zpty -w shell 'save() { print -rn -- $BUFFER >~/line; print SAV""ED }'
zpty -w -n shell "$2"$'\t\C-t'
zpty -r shell output '*SAVED*'
print -rl -- ${${=${"$(<~/line)"#${2% *}}}%=}
"""
FISH = 'set fish_complete_path $argv[1]/fish/vendor_completions.d; complete -C "$argv[2]"'
SHELLS = {
    "bash": ["bash", "-c", BASH, "bash"],
    "zsh": ["zsh", "-f", "-c", ZSH, "zsh"],
    "fish": ["fish", "--no-config", "-c", FISH],
}


@pytest.fixture
def run(environment, tmp_path):
    folder = tmp_path / "work"
    folder.mkdir()
    (folder / "answers.csv").touch()

    def output_of(*command):
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=60
        )
        assert done.stderr == ""
        return done.stdout

    return output_of


@pytest.fixture
def share(program):
    return program.parents[1] / "share"


@pytest.fixture
def flags(run):
    """What --help-all lists, by command."""
    listed = run("make24", "--help").split("Commands:\n")[1].split("\n\n")[0]
    commands = re.findall(r"^  (\w+)", listed, re.MULTILINE)
    assert {"solve", "verify", "play"} < set(commands)
    row = re.compile(r"^  (?:-\w,|   ) (--[\w-]+)", re.MULTILINE)
    return {command: set(row.findall(run("make24", command, "--help-all"))) for command in commands}


@pytest.mark.parametrize("shell", SHELLS)
def test_completion(shell, run, share, flags):
    def offers(line):
        lines = run(*SHELLS[shell], share, f"make24 {line}").splitlines()
        return {line.split("\t")[0] for line in lines if line}

    assert offers("") == {*flags, "help"}
    for command, expected in flags.items():
        assert offers(f"{command} --") == expected | {"--help", "--help-all"}
    values = {"rational", "nonnegative", "whole", "whole-or-zero", "integer"}
    assert offers("solve 1 2 --values ") == values
    assert offers("3 3 8 8 --") == offers("solve --")
    assert offers("solve --from ") == {"answers.csv"}
    assert offers("verify --all ") == {"answers.csv"}
    assert offers("verify -t ") == set()


def test_man_page(run, share, flags):
    page = run("man", "--warnings", "-l", share / "man" / "man1" / "make24.1.gz")
    for command, expected in flags.items():
        assert f"make24 {command} [OPTIONS]" in page
        assert expected <= set(re.findall(r"--[\w-]+", page))
    assert "make24 check '8/(3-8/3)' --cards '3 3 8 8'" in page
