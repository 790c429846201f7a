"""Runs a shard function on a Dask cluster, through the `dask` extra."""

import logging
import os
import pickle
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from typing import Any

from normwer.api.options import Scheduler
from normwer.base.errors import InputError, missing_extra
from normwer.base.processes import WorkerError
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.signature import sign
from normwer.version import __version__

try:
    import cloudpickle  # type: ignore[import-untyped]
    import distributed
except ImportError:
    raise missing_extra("a cluster", "dask") from None

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60


def run_on_cluster(
    work: Callable[[Any], object],
    shards: Mapping[str, object],
    receive: Callable[[Any], object],
    scheduler: Scheduler,
    profile: Profile | AutoProfile,
    plugins: Iterable[object],
) -> None:
    """`shards` are by the path that a message names."""
    types: list[type | None] = list(map(type, plugins))
    if isinstance(profile, Profile):
        types += [*map(type, profile.steps.values()), profile.segmenter]
    job = _pickled((work, profile, _rules(profile)), filter(None, types))
    run = f"normwer-{os.urandom(6).hex()}"
    with _connected(scheduler) as client:
        # A task, unlike scattered data, is made again when the worker that holds it dies.
        sent = client.submit(bytes, job, key=f"{run}-job")
        keys = [f"{run}-{number}" for number in range(len(shards))]
        futures = dict(zip(shards, client.map(_run, list(shards.values()), job=sent, key=keys), strict=True))
        try:
            for path in shards:
                receive(pickle.loads(futures[path].result()))
                del futures[path]
        except distributed.KilledWorker:
            raise WorkerError("several workers died on this shard; they may need more memory", path) from None
        except CancelledError:
            message = "was not finished: the scheduler was lost, or cancelled the job"
            raise WorkerError(message, path) from None
        finally:
            for future in (*futures.values(), sent):
                future.release()


def _run(shard: object, job: bytes) -> bytes:
    try:
        work, profile, rules = pickle.loads(job)
    except ImportError as error:
        raise InputError(f"a worker cannot load the job ({error}); install that on every worker") from None
    if (own := _rules(profile)) != rules:
        raise InputError(f"a worker has {own}, but this machine has {rules}; install the same versions")
    return pickle.dumps(work(shard), pickle.HIGHEST_PROTOCOL)


def _rules(profile: Profile | AutoProfile) -> str:
    """Under `auto`, each shard's answer has the signatures of its languages."""
    return f"normwer {__version__} with {sign(profile) if isinstance(profile, Profile) else profile.name}"


def _pickled(job: object, plugins: Iterable[type]) -> bytes:
    """The code of plug-ins goes along, unless it is from an installed package."""
    installed = tuple(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib"))
    names = {base.__module__ for plugin in plugins for base in plugin.__mro__}
    modules = [
        sys.modules[name]
        for name in names - cloudpickle.list_registry_pickle_by_value()
        if name.partition(".")[0] != "normwer"
        and (file := getattr(sys.modules.get(name), "__file__", None))
        and not file.startswith(installed)
    ]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(job))
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(f"the job cannot be sent to a cluster: {error}") from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


@contextmanager
def _connected(scheduler: Scheduler) -> Iterator[Any]:
    """A client that the caller gave stays open, and its cluster may start workers on demand."""
    if isinstance(scheduler, distributed.Client):
        yield scheduler
        return
    # Given no address, Dask would start a cluster of its own.
    if not isinstance(scheduler, str) or not scheduler.strip():
        expected = "an address such as tcp://HOST:8786 or a Dask client"
        raise InputError(f"a scheduler is {expected}, not {scheduler!r}")
    try:
        client: Any = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler: {error}", scheduler) from None
    with ExitStack() as stack, client:
        # Dask logs a traceback for a lost scheduler, which our own error already reports.
        logger = logging.getLogger("distributed.client")
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise WorkerError("has no workers; start some with `dask worker`", scheduler) from None
        yield client
