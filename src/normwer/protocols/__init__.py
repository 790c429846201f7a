"""Protocols: one file that fixes a benchmark, so that anyone can run it again and get the same bytes."""

from normwer.protocols.findings import Verification
from normwer.protocols.leakage import Leakage, find_leaks
from normwer.protocols.run import ProtocolRun, run_protocol
from normwer.protocols.verification import verify_protocol

__all__ = ["Leakage", "ProtocolRun", "Verification", "find_leaks", "run_protocol", "verify_protocol"]
