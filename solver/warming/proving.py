"""Asking for the proof of a best opener. Nothing else starts one, and no later warm-up takes it up."""

from solver.results import store_for
from solver.warming.jobs import Job
from solver.warming.queueing import submit
from solver.warming.supervisor import supervisor
from wordbank.snapshot import Bank


def start_proof(bank: Bank) -> bool:
    """Queue what is missing of the warm-up and of the proof. False if the queue cannot be reached."""
    queued = submit([Job("proof", bank.code, store_for(bank).lexicon.fingerprint)])
    supervisor.asked = True
    return queued
