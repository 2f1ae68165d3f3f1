"""Runs one section in this process and prints its figures, one JSON object a line."""

import json
import sys
from dataclasses import asdict

import django
from django.utils.module_loading import import_string

if __name__ == "__main__":
    django.setup()
    from wordbank.first_run import ensure_banks

    ensure_banks(lambda message: None)
    results, sys.stdout = sys.stdout, sys.stderr
    for figure in import_string(sys.argv[1])():
        print(json.dumps(asdict(figure)), file=results, flush=True)
