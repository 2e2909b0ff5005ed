import multiprocessing
import subprocess
import sys
from concurrent.futures import Future
from contextlib import ExitStack

import pytest
from helpers import TREEBANK

from spacy_realizer.cli import _parallel, realize

BAD = "1\tx\tx\tX\t_\t_\t1\tdep\t_\t_\n\n"


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Realizes 33 batches with a bad tree among them. Each sentence has its own number."""
    monkeypatch.setattr(realize, "BATCH_SIZE", 3)
    trees = TREEBANK.read_text(encoding="utf-8").replace("# sent_id", "# old_id") * 4
    (tmp_path / "trees.conllu").write_text(trees + BAD + trees, encoding="utf-8")
    return "realize", tmp_path / "trees.conllu", "--format", "sr", "--on-error", "skip"


@pytest.mark.slow
def test_two_processes_write_what_one_does(cli, command):
    expected = cli(*command)
    assert expected.out.count("# text") == 97 and "Skipped 1 of 97" in expected.err
    assert cli(*command, "--n-process", 2) == expected
    assert not multiprocessing.active_children()


@pytest.fixture
def cluster(tmp_path):
    """A scheduler, and its two workers' processes by name."""
    distributed = pytest.importorskip("distributed")
    local = "127.0.0.1"
    with ExitStack() as stack:
        cluster = stack.enter_context(
            distributed.LocalCluster(
                n_workers=0,
                host=local,
                dashboard_address=f"{local}:0",
                scheduler_kwargs={"dashboard": False},
            )
        )
        start = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        start += ["--host", local, "--no-dashboard", "--dashboard-address", f"{local}:0"]
        start += ["--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        workers = {}
        for name in "ab":
            workers[name] = subprocess.Popen([*start, "--name", name], stderr=subprocess.DEVNULL)
            stack.callback(workers[name].wait)
            stack.callback(workers[name].kill)
        cluster.wait_for_workers(2, timeout=120)
        yield cluster, workers


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_loses_and_doubles_nothing(
    cli, command, cluster, monkeypatch
):
    cluster, workers = cluster
    expected, cut = cli(*command), realize.batches

    def cut_and_kill(*args):
        for number, batch in enumerate(cut(*args)):
            if number == 12:
                states = list(cluster.scheduler.workers.values())
                busiest = max(states, key=lambda state: len(state.processing) + len(state.has_what))
                workers[busiest.name].kill()
            yield batch

    monkeypatch.setattr(realize, "batches", cut_and_kill)
    result = cli(*command, "--scheduler", cluster.scheduler_address)
    assert (result.code, result.out) == (0, expected.out)
    assert result.err.count("Skipped tree 49.") == 1
    assert sum(worker.poll() is None for worker in workers.values()) == 1

    monkeypatch.setattr(realize, "batches", cut)
    stopped = cli("realize", "-", "--scheduler", cluster.scheduler_address, stdin=BAD.encode())
    assert stopped.code == 2 and "standard input, line 1: " in stopped.err


def test_few_batches_are_under_way():
    class Slow(Future):
        def result(self):
            return len(submitted)

    submitted = []
    results = _parallel._in_order(lambda b: submitted.append(b) or Slow(), range(100), lambda: 2)
    assert max(count - done for done, count in enumerate(results)) == 6


def test_a_scheduler_needs_dask_and_no_processes(cli, monkeypatch):
    command = "realize", TREEBANK, "--scheduler", "127.0.0.1:1"
    assert "Leave out --n-process" in cli(*command, "--n-process", 2).err
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "spacy_realizer[dask]" in cli(*command).err
