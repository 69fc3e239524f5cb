import json
import subprocess
from dataclasses import dataclass

import pytest


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def results(self):
        def refuse(word):
            raise ValueError(f"{word} is not JSON")

        return [json.loads(line, parse_constant=refuse) for line in self.out.split("\n")[:-1]]

    def column(self, name):
        return [result.get(name) for result in self.results]

    @property
    def verdicts(self):
        return self.column("verdict")


@pytest.fixture
def verify(program, tmp_path):
    """Runs `make24 verify` on text or bytes. Its output must be UTF-8."""

    def run(content, *flags, style="--json"):
        done = subprocess.run(
            [program, "verify", *filter(None, [style]), *flags],
            input=content.encode() if isinstance(content, str) else content,
            capture_output=True,
            cwd=tmp_path,
            timeout=120,
            check=False,
        )
        return Run(done.returncode, done.stdout.decode(), done.stderr.decode())

    return run


@pytest.fixture
def shell(environment, tmp_path):
    def run(command):
        done = subprocess.run(
            ["bash", "-c", command],
            env=environment,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.fixture
def summary(verify):
    """The totals of some rows, as `--summary` gives them."""

    def run(rows, *flags):
        text = "".join(json.dumps(row) + "\n" for row in rows)
        out = verify(text, "--summary", "-", *flags, style=None).out
        return json.loads(out.splitlines()[-1])

    return run
