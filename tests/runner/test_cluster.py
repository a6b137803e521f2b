import os
import signal
import threading
import time

import pytest

distributed = pytest.importorskip("distributed")

LAW = """
import os, pathlib, time
from orbitcheck import LimitLaw, Simulation

def means(rng, n, replications):
    trap = pathlib.Path({folder!r}, "trap")
    if trap.exists():
        trap.unlink()
        pathlib.Path({folder!r}, "victim").write_text(str(os.getpid()))
        time.sleep(600)
    return {{"average": rng.standard_normal((replications, n)).mean(axis=1)}}

simulation = Simulation("Normal samples.", means, sizes=(20, 80), replications=2000)
lemma.claim("normal", LimitLaw(simulation, "sqrt(n)*average", to="W", allowance=0))
"""


def kill_the_trapped_worker(victim):
    for _ in range(1200):
        if victim.exists() and victim.read_text():
            return os.kill(int(victim.read_text()), signal.SIGTERM)
        time.sleep(0.05)


def test_a_cluster_gives_the_local_result_even_if_a_worker_dies(project):
    project.claims(LAW.format(folder=str(project.folder)))
    assert project.verify("--no-cache", "--effort", "thorough") == 0
    assert project.verdicts == {"normal": "tested"}
    local = project.output("report.json")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}) as cluster:
        project.write("trap", "")
        killer = threading.Thread(target=kill_the_trapped_worker, args=[project.folder / "victim"])
        killer.start()
        assert project.verify("--no-cache", "--effort", "thorough", "--scheduler", cluster.scheduler_address) == 0
        killer.join()
    assert (project.folder / "victim").exists()
    assert project.output("report.json") == local
