"""Protocols: one file that fixes a benchmark, so that anyone can run it again and get the same bytes."""

from normwer.analysis.leakage import Leakage
from normwer.protocols.leakage import find_leaks
from normwer.protocols.run import ProtocolRun, run_protocol
from normwer.protocols.verification import Verification, verify_protocol

__all__ = ["Leakage", "ProtocolRun", "Verification", "find_leaks", "run_protocol", "verify_protocol"]
