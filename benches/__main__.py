"""Runs the benchmarks: `python3 benches`, or `python3 benches peers` for one of them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import peers
import scale
import waits
from bench import REPOSITORY

BENCHMARKS = {"peers": peers.main, "scale": scale.main, "waits": waits.main}

chosen = sys.argv[1:] or list(BENCHMARKS)
if not set(chosen) <= set(BENCHMARKS):
    raise SystemExit(f"name {' or '.join(BENCHMARKS)}, or nothing for all")
if "KATA" not in os.environ:
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=REPOSITORY, check=True)
for name in chosen:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KATA_CACHE_DIR"] = f"{scratch}/cache"
        print("| work | ratio | goal | measured |\n|---|---|---|---|")
        BENCHMARKS[name](Path(scratch))
        print()
